//! The people and bots at the table.

use parlour_arena::matches::Entrant;
use parlour_arena::players::{BuiltIn, Fault, Player, Seated, question_seed};
use parlour_catalog::{Bot, BotName, Limits, Play, Question, Settings};
use parlour_core::Seat;
use parlour_core::text::{capital, excerpt};

use super::seating::Participant;
use crate::bots::Hiring;
use crate::failure::{Done, Failure};
use crate::setup::Game;

struct Member {
    name: Option<String>,
    /// None for a person.
    player: Option<Box<dyn Player>>,
}

/// Whoever is in each seat.
pub struct Company {
    members: Vec<Member>,
    limits: Limits,
    seed: u64,
}

fn built_in(play: &Play, name: &BotName) -> Done<Member> {
    let player = BuiltIn::new(play.game(), name.clone(), Settings::default())?;
    Ok(Member { name: Some(name.to_string()), player: Some(Box::new(player)) })
}

impl Company {
    pub fn new(Game { play, seed, .. }: &Game, places: &[Participant], hiring: Hiring, limits: Limits) -> Done<Self> {
        let member = |(seat, place): (Seat, &Participant)| match place {
            Participant::Person(name) => Ok(Member { name: name.clone(), player: None }),
            Participant::BuiltIn(name) => built_in(play, name),
            Participant::Asked(name) => {
                let mut player = hiring.hire(play.game(), &Entrant { name: name.clone(), ..Entrant::default() })?;
                let ready = player.new_game(play.options(), question_seed(*seed, play, seat));
                ready.map_err(|fault| Failure::of_bot(name, fault))?;
                Ok(Member { name: Some(name.clone()), player: Some(player) })
            }
        };
        let members = Seat::all(places.len()).zip(places).map(member).collect::<Done<_>>()?;
        Ok(Self { members, limits, seed: *seed })
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.members[seat.index()].player.is_none()
    }

    pub fn people(&self) -> Vec<Seat> {
        Seat::all(self.members.len()).filter(|&seat| self.is_person(seat)).collect()
    }

    /// `Brown (level:3)`, or `White` for a person with no name.
    pub fn title(&self, play: &Play, seat: Seat) -> String {
        let name = self.members[seat.index()].name.as_deref().map(|name| format!(" ({})", excerpt(name)));
        capital(play.seat_name(seat)) + &name.unwrap_or_default()
    }

    fn question(&self, play: &Play, seat: Seat) -> Question<String> {
        Question::new(self.limits.clone(), question_seed(self.seed, play, seat))
    }

    /// What the bot in `seat` plays now. A person is not asked.
    pub fn choice(&mut self, play: &Play, seat: Seat) -> Result<Option<String>, Fault> {
        let question = self.question(play, seat);
        let Some(player) = &mut self.members[seat.index()].player else { return Ok(None) };
        Ok(player.think(Seated::new(play, seat), &question, &mut |_| {})?.action().cloned())
    }

    /// What the strongest bot would play in `seat`, knowing only what that seat knows.
    pub fn hint(&self, play: &Play, seat: Seat) -> Done<Option<String>> {
        let mut bot = Bot::new(play.game(), &BotName::default(), Settings::default())?;
        Ok(bot.think(&play.sight(seat), &self.question(play, seat), &mut |_| {})?.action().cloned())
    }

    /// Puts `bot` in `seat` for the rest of the game.
    pub fn replace(&mut self, play: &Play, seat: Seat, bot: &BotName) -> Done {
        self.members[seat.index()] = built_in(play, bot)?;
        Ok(())
    }
}
