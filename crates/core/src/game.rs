//! What the rules of a game offer.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

use rand::seq::IndexedRandom;
use serde::Serialize;

use crate::chance::{Script, Seeded, seeded};
use crate::{Chance, Diagram, GameInfo, Message, Options, Outcome, Point, Say, Seat};

/// The whole state of a game as its referee knows it, and the rules that change it.
///
/// One action is one decision of one seat. Turns need not alternate, and a seat that the game is not waiting for may
/// have legal actions. Everything meant for players takes a [`Game::View`] or a [`Game::Seen`], never the state.
pub trait Game: Clone + Debug + Send + Sync + 'static {
    /// The game's name and options.
    const INFO: &'static GameInfo;

    /// One decision.
    type Action: Copy + Debug + Eq + Hash + Send + Sync + 'static;
    /// What one seat, or a spectator, knows of the state.
    type View: Clone + Debug + Serialize + Send + Sync + 'static;
    /// Something that happened, secrets included.
    type Event: Clone + Debug + Send + Sync + 'static;
    /// An event as one seat, or a spectator, saw it.
    type Seen: Clone + Debug + Serialize + Send + Sync + 'static;
    /// What a board needs in order to offer the legal actions without reading their notation.
    type Guide: Serialize;
    /// Why an action cannot be read or played, naming the rule. It tells the actor nothing that it may not know.
    type Refusal: Error + Say + Send + Sync + 'static;
    /// Why text is not a possible position.
    type PositionError: Error + Say + Send + Sync + 'static;

    /// Sets the game up, dealing from `chance` and telling `events`.
    fn start(options: &Options, chance: &mut impl Chance, events: &mut impl FnMut(Self::Event)) -> Self;

    /// Reads a position. It has no history and draws no card.
    fn from_position(options: &Options, text: &str) -> Result<Self, Self::PositionError>;

    /// Writes the position, secrets included.
    fn position(&self) -> String;

    /// The seat that the game waits for, until it is over.
    fn to_act(&self) -> Option<Seat>;

    /// How the rules ended the game, if they have.
    fn outcome(&self) -> Option<Outcome>;

    /// The number of the round being played, from 1: a record's move number.
    fn round(&self) -> u32;

    /// Hands each legal action of `seat` to `each`, once, allocating nothing.
    fn legal(&self, seat: Seat, each: &mut impl FnMut(Self::Action));

    /// Reads an action as people type it (see [`tidy`](crate::text::tidy)). It may yet be illegal: ask [`Game::check`].
    /// Only what is public decides how text is read.
    fn parse_action(&self, text: &str) -> Result<Self::Action, Self::Refusal>;

    /// The one proper spelling of `action`, which is about to be played.
    fn action_text(&self, action: Self::Action) -> String;

    /// Whether `action` is legal in this unfinished game, and if not, which rule refuses it.
    fn check(&self, action: Self::Action) -> Result<(), Self::Refusal>;

    /// Plays `action`, which must be legal; nothing is checked.
    fn play_unchecked(&mut self, action: Self::Action, chance: &mut impl Chance, events: &mut impl FnMut(Self::Event));

    /// What `viewer` knows; `None` is a spectator.
    fn view(&self, viewer: Option<Seat>) -> Self::View;

    /// What `viewer` sees of `event`.
    fn witness(event: &Self::Event, viewer: Option<Seat>) -> Self::Seen;

    /// A state that gives this view, with whatever it hides dealt at random.
    fn sample(view: &Self::View, rng: &mut Seeded) -> Self;

    /// Who has to do what, or why the game is over: "Brown places a barragoon first".
    fn status(view: &Self::View) -> Message;

    /// A warning that a limit or a repetition is about to end the game.
    fn warning(view: &Self::View) -> Option<Message>;

    /// An event as a sentence with its full stop, for terminals and screen readers.
    fn narrate(seen: &Self::Seen) -> Message;

    /// The view, drawn for a terminal.
    fn diagram(view: &Self::View) -> Diagram;

    /// The guide for `viewer`, whose `view` this is: each of its legal actions in its parts, with their routes.
    fn guide(view: &Self::View, viewer: Option<Seat>) -> Self::Guide;

    /// Where each space of the board lies, for drawing it.
    fn spaces() -> Vec<Point> {
        Vec::new()
    }

    /// As [`Game::play_unchecked`] with nobody to tell, for a game whose events are costly to make.
    #[inline]
    fn play_unseen(&mut self, action: Self::Action, chance: &mut impl Chance) {
        self.play_unchecked(action, chance, &mut |_| {});
    }

    /// One of the legal actions of `seat`, each as likely as any other, for a game that can pick without listing them.
    fn random_action(&self, seat: Seat, rng: &mut Seeded) -> Option<Self::Action> {
        let mut actions = Vec::new();
        self.legal(seat, &mut |action| actions.push(action));
        actions.choose(rng).copied()
    }

    /// The seat whose turn it is in this unfinished game, which may be waiting for another seat's decision.
    fn whose_turn(&self) -> Option<Seat> {
        self.to_act()
    }

    /// How well `seat` stands, by what is public; more is better. It orders the seats that have not won.
    fn standing(&self, _seat: Seat) -> i32 {
        0
    }

    /// Whether `seat` has been put out, for good.
    fn is_out(&self, _seat: Seat) -> bool {
        false
    }

    /// The seat whose decision `action` is, unless the game is over.
    fn actor(&self, _action: Self::Action) -> Option<Seat> {
        self.to_act()
    }

    /// Whether `action` is one that a seat may play at any moment, whoever is waited for.
    fn is_interjection(_action: Self::Action) -> bool {
        false
    }

    /// Whether `action` shows a secret, so that no takeback may cross it.
    fn is_irrevocable(_action: Self::Action) -> bool {
        false
    }

    /// How the others see `action` if it lays a card face down: `f7xf8:?`.
    fn masked_text(&self, _action: Self::Action) -> Option<String> {
        None
    }

    /// Whether the card of the last [masked](Game::masked_text) action still lies face down.
    fn has_face_down_card(&self) -> bool {
        false
    }

    /// The proper spelling of a line of `actions` that starts here, whichever cards it draws.
    fn line_text(&self, actions: &[Self::Action]) -> Vec<String> {
        let (mut state, mut chance) = (self.clone(), seeded(0));
        let text = |&action| {
            let text = state.action_text(action);
            state.play_unseen(action, &mut chance);
            text
        };
        actions.iter().map(text).collect()
    }

    /// Counts the action sequences of length `depth`, in a game without cards.
    fn perft(&self, depth: u32) -> u64 {
        let Some(rest) = depth.checked_sub(1) else { return 1 };
        let Some(seat) = self.to_act() else { return 0 };
        let mut count = 0;
        self.legal(seat, &mut |action| {
            let mut next = self.clone();
            next.play_unseen(action, &mut Script::new(&[]));
            count += next.perft(rest);
        });
        count
    }
}
