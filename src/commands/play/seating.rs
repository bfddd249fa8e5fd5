//! Who sits where: as the flags say, else as the record says, else one person against bots.

use parlour_catalog::{BotName, Play};
use parlour_core::Seat;
use parlour_core::record::Record;
use parlour_core::text::excerpt;
use parlour_table::{Player, recorded_stand_in};

use crate::bots::{self, BOT};
use crate::failure::{Done, Failure};
use crate::screen;
use crate::setup::Game;

#[derive(clap::Args)]
pub struct Seating {
    /// Give a seat, or `all`, to a person [repeatable]
    #[arg(long, value_name = "SEAT[=NAME]")]
    seat: Vec<String>,
    #[arg(long, value_name = "[SEAT=]BOT", help = format!("{BOT}; the last fills the seats that are left [repeatable]"))]
    bot: Vec<String>,
}

/// Who has a seat.
#[derive(Clone)]
pub enum Participant {
    /// A person, who may have given a name.
    Person(Option<String>),
    /// The bot that a `--bot` argument names, which alone may be a program.
    Asked(String),
    /// A bot of our own that a record names, or that plays in place of a program that it names.
    BuiltIn(BotName),
}

impl Participant {
    /// Who it is to a table, where an outside program sits as a person does.
    pub fn player(&self) -> Player {
        match self {
            Self::Person(_) => Player::Human,
            Self::Asked(name) => name.parse().map_or(Player::Human, Player::Bot),
            Self::BuiltIn(bot) => Player::Bot(bot.clone()),
        }
    }
}

impl Seating {
    /// Who has each seat of `game`.
    pub fn places(&self, game: &Game) -> Done<Vec<Participant>> {
        let play = &game.play;
        let (mut places, unplaced) = self.named(play)?;
        let recorded = |seat: Seat| recorded(&game.source.as_ref()?.record, play, seat);
        let first = play.to_act().map_or(0, Seat::index);
        let seats = Seat::all(places.len()).cycle().skip(first).take(places.len());
        let free: Vec<Seat> = seats.filter(|seat| places[seat.index()].is_none()).collect();
        let too_many =
            || Failure::Usage(format!("there are more players than the game's {} seats", play.seats().len()));
        let room = free.len().checked_sub(unplaced.len()).ok_or_else(too_many)?;

        if self.seat.is_empty() {
            let mut people = free.clone();
            people.retain(|&seat| matches!(recorded(seat), Some(Participant::Person(_))));
            if people.is_empty() {
                people.extend(free.iter().find(|&&seat| !unplaced.is_empty() || recorded(seat).is_none()));
            }
            for seat in people.into_iter().take(room) {
                places[seat.index()] = Some(Participant::Person(None));
            }
        }
        let mut bots =
            unplaced.iter().chain(unplaced.last().into_iter().cycle()).map(|&bot| Participant::Asked(bot.into()));
        let fill = |(seat, place): (Seat, Option<Participant>)| match (place, recorded(seat)) {
            (Some(Participant::Person(None)), Some(person @ Participant::Person(_))) => person,
            (Some(place), _) => place,
            (None, recorded) => bots.next().or(recorded).unwrap_or_else(|| usual_bot(game, seat)),
        };
        Ok(Seat::all(places.len()).zip(places).map(fill).collect())
    }

    /// The seats that the flags name, and the bots that they give no seat.
    fn named(&self, play: &Play) -> Done<(Vec<Option<Participant>>, Vec<&str>)> {
        let (mut places, mut unplaced) = (vec![None; play.seats().len()], Vec::new());
        let mut give = |seat: &str, place| match places[play.seat(seat)?.index()].replace(place) {
            Some(_) => Err(Failure::Usage(format!("the seat {seat} is given twice"))),
            None => Ok(()),
        };
        for text in &self.seat {
            match text.split_once('=') {
                Some((seat, name)) => give(seat, Participant::Person(Some(name.to_owned())))?,
                None if text == "all" => {
                    play.seats().iter().try_for_each(|seat| give(seat, Participant::Person(None)))?;
                }
                None => give(text, Participant::Person(None))?,
            }
        }
        for text in &self.bot {
            match text.split_once('=').filter(|(seat, _)| !seat.contains(':')) {
                Some((seat, bot)) => give(seat, Participant::Asked(bot.to_owned()))?,
                None => unplaced.push(text.as_str()),
            }
        }
        Ok((places, unplaced))
    }
}

/// The name of whoever had `seat` when `record` ended: its tag's, unless a bot took it over.
fn last_name<'a>(record: &'a Record, seat: &str) -> Option<&'a str> {
    recorded_stand_in(record, seat).or_else(|| record.tag(seat))
}

/// Who `record` puts in `seat`. A name that reads as a program, or as a bot that the game lacks, puts nobody there.
fn recorded(record: &Record, play: &Play, seat: Seat) -> Option<Participant> {
    let name = last_name(record, play.seat_name(seat))?;
    // A match numbers bots that share a name.
    match name.split(" #").next()?.parse() {
        Ok(BotName::Baseline(name)) if !play.game().baselines().contains(&name.as_str()) => None,
        Ok(bot) => Some(Participant::BuiltIn(bot)),
        Err(_) if bots::command(name).is_some() => None,
        Err(_) => Some(Participant::Person(Some(name.to_owned()))),
    }
}

fn usual_bot(game: &Game, seat: Seat) -> Participant {
    let (seat, bot) = (game.play.seat_name(seat), BotName::default());
    if let Some(name) = game.source.as_ref().and_then(|source| last_name(&source.record, seat)) {
        let name = excerpt(name);
        screen::note(format_args!("\"{name}\" is only a name in the record, so {bot} plays {seat}; see --bot."));
    }
    Participant::BuiltIn(bot)
}
