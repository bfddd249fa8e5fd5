//! A position as the search holds it.

use parlour_barragoon::{Action, Ending, Face, Move, Square};
use parlour_search::alphabeta::{self, Verdict};

use super::board::Board;
use super::evaluation::Evaluation;

/// An action, as the search passes it about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choice(pub(super) Action);

/// Codes below this are moves, `from << 6 | to`; from here on they are placements, `face << 6 | square`.
const PLACEMENTS: usize = 1 << 12;

impl alphabeta::Move for Choice {
    #[inline]
    fn code(self) -> u16 {
        (match self.0 {
            Action::Move(Move { from, to }) => from.index() << 6 | to.index(),
            Action::Place(square, face) => PLACEMENTS | face.index() << 6 | square.index(),
        }) as u16
    }

    #[inline]
    fn from_code(code: u16) -> Self {
        let code = usize::from(code);
        let action = Square::new(code & 63).and_then(|square| match code.checked_sub(PLACEMENTS) {
            None => Some(Action::Move(Move { from: Square::new(code >> 6)?, to: square })),
            Some(rest) => Some(Action::Place(square, Face::new(rest >> 6)?)),
        });
        Self(action.expect("the search decodes only what it encoded"))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Node<E> {
    pub(super) board: Board,
    pub(super) evaluation: E,
    /// Mixed into the key, so that the table never offers what was found for the other side or with other noise.
    salt: u64,
    /// The actions since a tile was captured or the turn was passed.
    reversible: u32,
}

impl<E: Evaluation> Node<E> {
    /// The root of a search that `earlier` positions may recur in.
    pub(super) fn root(board: Board, evaluation: E, salt: u64, earlier: usize) -> Self {
        Self { board, evaluation, salt, reversible: earlier as u32 }
    }

    /// The same board with the other side to move, unless the turn was only just passed or a tile only just taken.
    #[inline]
    pub(super) fn passed(&self) -> Option<Self> {
        (self.reversible > 0).then(|| {
            let mut next = Self { reversible: 0, ..self.clone() };
            next.board.position.pass();
            next
        })
    }
}

impl<E: Evaluation> alphabeta::Node for Node<E> {
    type Move = Choice;

    #[inline]
    fn side(&self) -> usize {
        self.board.position.actor() as usize
    }

    #[inline]
    fn key(&self) -> u64 {
        self.board.position.key() ^ self.salt
    }

    #[inline]
    fn verdict(&self) -> Option<Verdict> {
        self.board.ending().map(|ending| if matches!(ending, Ending::Stuck(_)) { Verdict::Loss } else { Verdict::Draw })
    }

    #[inline(always)]
    fn play(&self, Choice(action): Choice) -> Self {
        let position = self.board.position.after(action);
        let took_a_tile = position.quiet_turns() == 0 && matches!(action, Action::Move(_));
        let evaluation = self.evaluation.after(&self.board.position, action);
        let reversible = if took_a_tile { 0 } else { self.reversible + 1 };
        Self { board: Board::new(position), evaluation, salt: self.salt, reversible }
    }

    #[inline]
    fn reversible(&self) -> usize {
        if self.board.position.is_placing() { 0 } else { self.reversible as usize }
    }
}
