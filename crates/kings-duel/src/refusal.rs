//! Why an action is refused.

use parlour_core::{Card, CardError};

use crate::words::{a_card, card_name};
use crate::{Colour, Space, SpaceError};

/// The rule that refuses an action. It depends only on the table and on the actor's own hand.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum Refusal {
    #[error("this is not an action: they look like f3-f4, f7xf8:K, defend:9, 9hh@e4, joker:red:white, @e4 or pass")]
    Unreadable,
    #[error(transparent)]
    Space(#[from] SpaceError),
    #[error(transparent)]
    Card(#[from] CardError),
    #[error("\"{name}\" is not a seat in this game: {mend}")]
    UnknownSeat { name: String, mend: String },
    #[error("an attack names its card, as in {from}x{to}:K; a move is written {from}-{to}")]
    UnnamedAttack { from: Space, to: Space },
    #[error("a defence names its card, as in defend:9, or is defend:blind")]
    UnnamedDefence,
    #[error("a pair is its rank and then hh (both from the hand), hp (hand and pile) or pp (pile), as in 9hh@e4")]
    UnnamedPair,
    #[error("a joker names the thief and then the victim, as in joker:red:white")]
    UnnamedSeats,

    #[error("the game is over")]
    GameOver,
    #[error("the set-up comes first: {0} lays a checker in its arm")]
    StillSettingUp(Colour),
    #[error("checkers are laid only in a free set-up; a new knight costs a pair, as in 9hh@{0}")]
    SetupOver(Space),
    #[error("a checker is laid in its own arm, and {space} is not in {colour}'s")]
    OutsideArm { colour: Colour, space: Space },
    #[error("the duel comes first: {0} has to defend")]
    MustDefend(Colour),
    #[error("there is no attack to defend against")]
    NoAttack,

    #[error("{colour} has no knight on {space}")]
    NoKnight { colour: Colour, space: Space },
    #[error("{0} is not free")]
    Taken(Space),
    #[error("a knight cannot move onto an enemy; to duel it, name a card, as in {from}x{to}:K")]
    MoveOntoEnemy { from: Space, to: Space },
    #[error("a knight steps to a space that shares a side with its own, or flies to a green, and {0} is neither")]
    OutOfReach(Space),
    #[error("this knight guards your only king's space, and may not leave it")]
    OnlyKingsSpace,
    #[error("a seat may pass only when none of its knights can move")]
    CanMove,

    #[error("a turn has one duel, and it comes before any pair")]
    DuelOver,
    #[error("after a tie only the same two knights may duel again: {from} against {to}")]
    OtherKnights { from: Space, to: Space },
    #[error("there is no enemy knight on {0} to duel")]
    NoEnemy(Space),
    #[error("knights duel only across a shared side, and {from} and {to} have none")]
    NotAdjacent { from: Space, to: Space },
    #[error("you need {} or better to attack {space}, a numbered space", a_card(*.number))]
    BelowNumber { space: Space, number: Card },
    #[error("jokers neither duel nor pair")]
    JokerIsNoRank,
    #[error("a duel takes a card, and {0} has none to duel with")]
    NoDuellingCard(Colour),
    #[error("{colour} has no {} in hand", card_name(*.card))]
    NotInHand { colour: Colour, card: Card },
    #[error("only a defender with no card but jokers defends blind")]
    CanDefend,

    #[error("this pair of {}s takes {needed} from the {heap}, which holds {held}", card_name(*.rank))]
    NoPair { rank: Card, heap: &'static str, needed: usize, held: usize },
    #[error("a new knight goes next to one of its own side, and {0} is next to none")]
    NotBeside(Space),

    #[error("{0} has no joker")]
    NoJoker(Colour),
    #[error("a joker steals from another seat")]
    OwnHand,
    #[error("{0} has no card in hand to steal")]
    EmptyHand(Colour),
}
