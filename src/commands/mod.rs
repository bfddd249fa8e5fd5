//! The subcommands, one to a file. Each has `Args`, whose documentation is its help, and `Args::run`.

mod backup;
mod bench;
mod best;
mod book;
mod completions;
mod connect;
mod delete;
mod engine;
mod export;
mod games;
mod matches;
mod moves;
mod perft;
mod play;
mod players;
mod puzzles;
mod replay;
mod restore;
mod review;
mod serve;

use crate::failure::Done;

#[derive(clap::Subcommand)]
pub enum Command {
    Serve(Box<serve::Args>),
    Play(play::Args),
    Games(games::Args),
    Moves(moves::Args),
    Best(best::Args),
    Replay(replay::Args),
    Review(review::Args),
    Puzzles(puzzles::Args),
    Book(book::Args),
    Match(matches::Args),
    Engine(engine::Args),
    Connect(connect::Args),
    Perft(perft::Args),
    Bench(bench::Args),
    Backup(backup::Args),
    Restore(restore::Args),
    Delete(delete::Args),
    Export(export::Args),
    Players(players::Args),
    Completions(completions::Args),
}

impl Default for Command {
    fn default() -> Self {
        Self::Serve(Box::new(serve::Args::standard()))
    }
}

impl Command {
    pub fn run(self) -> Done {
        match self {
            Self::Play(args) => args.run(),
            Self::Serve(args) => args.run(),
            Self::Games(args) => args.run(),
            Self::Moves(args) => args.run(),
            Self::Best(args) => args.run(),
            Self::Replay(args) => args.run(),
            Self::Review(args) => args.run(),
            Self::Puzzles(args) => args.run(),
            Self::Book(args) => args.run(),
            Self::Match(args) => args.run(),
            Self::Engine(args) => args.run(),
            Self::Connect(args) => args.run(),
            Self::Perft(args) => args.run(),
            Self::Backup(args) => args.run(),
            Self::Restore(args) => args.run(),
            Self::Delete(args) => args.run(),
            Self::Export(args) => args.run(),
            Self::Players(args) => args.run(),
            Self::Bench(args) => args.run(),
            Self::Completions(args) => args.run(),
        }
    }
}
