//! Writes the types of all that the pages send and are sent as TypeScript, which `tsc` checks the scripts against.
//!
//! After changing one, run `UPDATE_TYPINGS=1 cargo test -p parlour-server typings`, and then `npm run types`.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::{env, fs};

use parlour_api::{About, Game, Outgoing, Problem, help, records, study};
use parlour_club::tournament;
use parlour_coach::Coach;
use parlour_study::{analysis, lessons, openings, puzzles, review};
use ts_rs::{Config, TS, TypeVisitor};

use super::players::{account, bots, challenges, profiles, progress, pushes, seeks, sessions};
use super::seats;
use super::tournaments::running;

/// The declarations of some types, and of all the types that those are made of.
#[derive(Default)]
struct Typings {
    seen: HashSet<TypeId>,
    declarations: BTreeMap<String, String>,
}

impl TypeVisitor for Typings {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        let config = Config::new().with_large_int("number");
        if T::output_path().is_some() {
            let (name, declaration) = (T::ident(&config), T::decl(&config));
            let text = format!("{}export {declaration}\n", T::docs().unwrap_or_default());
            let twin = self.declarations.insert(name.clone(), text.clone());
            assert!(twin.is_none_or(|twin| twin == text), "two types are called {name}");
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

/// Checks that `crates/web/typings/NAME.d.ts` declares the members of the tuple `Types`.
fn check<Types: TS + 'static>(name: &str) {
    let mut typings = Typings::default();
    typings.visit::<Types>();
    let head = "// Generated from the Rust types by crates/server/src/http/typings.rs. Do not edit.\n".to_owned();
    let whole = [head].into_iter().chain(typings.declarations.into_values()).collect::<Vec<_>>().join("\n");
    let text: String = whole.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    let path = format!("{}/../web/typings/{name}.d.ts", env!("CARGO_MANIFEST_DIR"));
    if env::var_os("UPDATE_TYPINGS").is_some() {
        fs::write(&path, &text).unwrap();
    }
    let written = fs::read_to_string(&path).unwrap();
    assert!(written.lines().eq(text.lines()), "{path} is out of date: run this test with UPDATE_TYPINGS=1");
}

fn check_board<G: Coach<View: TS, Seen: TS, Guide: TS + 'static, Overlay: TS + 'static, Preview: TS + 'static>>() {
    check::<(G::View, G::Seen, G::Guide, G::Overlay, G::Preview)>(G::INFO.name);
}

#[test]
fn each_boards_typings_are_those_of_its_game() {
    check_board::<parlour_barragoon::Barragoon>();
    check_board::<parlour_chinese_checkers::ChineseCheckers>();
    check_board::<parlour_kings_duel::KingsDuel>();
}

#[test]
fn the_sites_typings_are_those_of_the_routes() {
    use parlour_table::{Command, History, Join, MadeTable, NewTable, PastView, Summary};

    type Site = (Game, About, Problem<'static>, records::GameOrFault, Summary);
    type Seats = (NewTable, MadeTable, Join, seats::SeatToken, seats::NewInvite, seats::Invite, seats::Invitation);
    type Play = (Command, Outgoing<'static>, History<'static>, PastView);
    type Help = (help::Hint, help::Overlay, help::Preview, help::Objection);
    type Exercises =
        (lessons::LessonView, puzzles::PuzzleList, puzzles::DailyPuzzle, parlour_study::Tries, parlour_study::Stand);
    type Analysis = (analysis::Line, analysis::Reached, analysis::Tree, parlour_catalog::Reading, openings::Tour);
    type Streams = (analysis::BestLines, review::Instalment, study::Judged, study::Failed);
    type Entering = (
        sessions::NewPlayer,
        sessions::SignIn,
        sessions::SignedIn,
        sessions::PlayerLink,
        sessions::LinkOwner,
        sessions::Switch,
        sessions::SignOut,
    );
    type Own = (
        account::Account,
        account::Details,
        account::Rename,
        account::LanguageChoice,
        account::NewPassword,
        account::Block,
        account::Deletion,
    );
    type Kept =
        (progress::Progress, progress::ProgressChange, progress::Reviewed, pushes::PushAddress, super::news::News);
    type Others = (
        profiles::Profile,
        profiles::Leader,
        profiles::Seated,
        challenges::NewChallenge,
        challenges::Challenge,
        seeks::NewSeek,
        seeks::Pairing,
        bots::ConnectedBot,
    );
    type Tournaments = (
        tournament::NewTournament,
        running::MadeTournament,
        running::NewRound,
        tournament::NewResult,
        tournament::TournamentCommand,
        tournament::TournamentView,
        tournament::SeasonView,
    );

    check::<(Site, Seats, Play, Help, Exercises, Analysis, Streams, (Entering, Own, Kept, Others, Tournaments))>(
        "server",
    );
}

#[test]
fn the_workers_typings_are_those_of_the_module() {
    check::<(parlour_offline::Call, parlour_offline::Answer)>("offline");
}
