//! Kings' Duel for two as one seat knows it, made into an arena with nothing hidden.
//!
//! The foe holds whatever it needs of the cards that the solver has not seen, chooses every random card, and may play
//! a joker after any action. A card is settled only when the solver sees it, so whatever is forced here is forced
//! however the cards lie, by a solver who never looks at them. Every action is played by the real rules, in a real
//! state whose hidden cards are dealt anew whenever they do not fit.

use parlour_core::chance::{Logged, Script};
use parlour_core::{Card, Cards, Game, Seat};
use parlour_kings_duel::{Action, Colour, KingsDuel, Phase, Seen, Table, duelling_cards};
use parlour_search::proof::Arena;

use super::hidden::{Hidden, Needs, just};
use crate::puzzle::{Deed, Stage};

#[derive(Clone, Debug)]
pub(super) struct Fog {
    pub(super) game: KingsDuel,
    pub(super) hidden: Hidden,
    next: Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Next {
    Solver,
    Foe,
    /// The foe chooses the cards that this action shows the solver.
    Cards(Action),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Act(Action),
    /// The foe plays no joker, and the solver goes on.
    Wait,
    Show(Shows),
}

/// The cards that an action shows the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shows {
    /// The foe's face-down card.
    laid: Option<Card>,
    /// The first of its random cards. At most, a blind defence turns up four jokers and a rank, and then draws.
    picks: [Card; 6],
    count: u8,
}

impl Shows {
    const NOTHING: Self = Self { laid: None, picks: [Card::ACE; 6], count: 0 };

    fn picks(&self) -> &[Card] {
        &self.picks[..self.count.into()]
    }

    fn and(mut self, card: Card) -> Self {
        self.picks[usize::from(self.count)] = card;
        self.count += 1;
        self
    }
}

impl Fog {
    pub(super) fn table(&self) -> &Table {
        self.game.table()
    }

    /// The action that is chosen, and waits for its cards.
    pub(super) fn pending(&self) -> Option<Action> {
        if let Next::Cards(action) = self.next { Some(action) } else { None }
    }

    fn seat(&self, colour: Colour) -> Seat {
        self.table().rules().seat(colour)
    }

    fn is_foes(&self, action: Action) -> bool {
        self.game.actor(action) == Some(self.seat(self.hidden.foe))
    }

    fn shows_cards(&self, action: Action) -> bool {
        match action {
            Action::Defend(_) | Action::Blind | Action::Joker { .. } => true,
            Action::Move { .. } | Action::Pass => self.is_foes(action),
            Action::Attack { .. } | Action::Pair { .. } | Action::Lay(_) => false,
        }
    }

    /// What the foe's hand must hold for it to play `action`.
    fn cards_for(&self, action: Action) -> Cards {
        match action {
            Action::Attack { card, .. } | Action::Defend(card) => Cards::of(card, 1),
            Action::Pair { rank, source, .. } => Cards::of(rank, source.shares().0),
            Action::Joker { .. } => Cards::of(Card::JOKER, 1),
            Action::Blind => Cards::of(Card::JOKER, self.game.hand(self.hidden.foe).len()),
            Action::Move { .. } | Action::Pass | Action::Lay(_) => Cards::NONE,
        }
    }

    fn needs(&self, action: Action, shows: Shows) -> Needs {
        let (picks, laid, is_foes) = (shows.picks().iter().copied().collect(), shows.laid, self.is_foes(action));
        let hand = if is_foes { self.cards_for(action) } else { Cards::NONE };
        match action {
            Action::Joker { .. } if is_foes => Needs { hand, laid, pile: Cards::NONE },
            Action::Joker { .. } => Needs { hand: picks, laid, pile: Cards::NONE },
            _ => Needs { hand, laid, pile: picks },
        }
    }

    /// The action that `choice` plays at once, if any, and what that shows.
    fn played_by(&self, choice: Choice) -> Option<(Action, Shows)> {
        match choice {
            Choice::Act(action) => (!self.shows_cards(action)).then_some((action, Shows::NOTHING)),
            Choice::Show(shows) => Some((self.pending()?, shows)),
            Choice::Wait => None,
        }
    }

    /// Every action that the foe has with some hand that it could hold.
    fn foes_actions(&self, each: &mut impl FnMut(Choice)) {
        let (foe, could_hold) = (self.hidden.foe, self.hidden.candidates(&self.game));
        // The solver cannot tell one face-down card from another, and the highest may attack wherever any may.
        let attackers = [could_hold.highest_rank(), self.game.hand(foe).highest_rank()];
        let is_telling = |action| !matches!(action, Action::Attack { card, .. } if !attackers.contains(&Some(card)));
        let ranks = if self.table().waited_for() == Some(foe) { could_hold.without_jokers() } else { Cards::NONE };
        let ranks = (1..=2).flat_map(|count| ranks.kinds(count).map(move |rank| Cards::of(rank, count)));
        let jokers = (0..=could_hold.count(Card::JOKER)).map(|count| Cards::of(Card::JOKER, count));
        for hand in jokers.chain(ranks) {
            let Some(game) = self.hidden.deal(&self.game, Needs { hand, ..Needs::NONE }) else { continue };
            game.legal(self.seat(foe), &mut |action| {
                if self.cards_for(action) == hand && is_telling(action) {
                    each(Choice::Act(action));
                }
            });
        }
    }

    /// Every way in which `action` can go on from `shows`, as far as the solver sees.
    fn outcomes(&self, action: Action, shows: Shows, each: &mut impl FnMut(Choice)) {
        let Some(mut game) = self.hidden.deal(&self.game, self.needs(action, shows)) else { return };
        let (mut seen, mut is_reshuffled, solver) = (0, false, self.hidden.solver);
        game.play_unchecked(action, &mut Script::new(shows.picks()), &mut |event| match KingsDuel::witness(
            &event,
            Some(self.seat(solver)),
        ) {
            Seen::Draw { card: Some(_), .. } | Seen::Blind { .. } | Seen::Joker { .. } => seen += 1,
            Seen::Reshuffle => is_reshuffled = true,
            _ => {}
        });
        // The winner's draw at the end of the game changes nothing, but a blind card that is yet to be chosen may.
        let is_duel_settled = action != Action::Blind || shows.picks().iter().any(|&card| card != Card::JOKER);
        if is_reshuffled || seen <= shows.count || is_duel_settled && game.outcome().is_some() {
            return each(Choice::Show(shows));
        }
        let is_robbed = matches!(action, Action::Joker { victim, .. } if victim == solver);
        let source = if is_robbed { self.game.hand(solver) } else { self.hidden.unseen(&self.game) };
        source.kinds(1).for_each(|card| self.outcomes(action, shows.and(card), each));
    }

    fn play(&mut self, action: Action, cards: &[Card]) {
        self.hidden.watch(&mut self.game, action, cards);
        let Hidden { solver, foe, .. } = self.hidden;
        let may_steal =
            || !self.game.hand(solver).is_empty() && self.hidden.candidates(&self.game).count(Card::JOKER) > 0;
        self.next = if self.table().waited_for() == Some(foe) || may_steal() { Next::Foe } else { Next::Solver };
    }
}

impl Arena for Fog {
    type Choice = Choice;

    fn chooser(&self) -> Option<Seat> {
        let colour = if self.next == Next::Solver { self.hidden.solver } else { self.hidden.foe };
        self.table().waited_for().map(|_| self.seat(colour))
    }

    fn choices(&self, each: &mut impl FnMut(Choice)) {
        let Some(waited_for) = self.table().waited_for() else { return };
        match (self.next, self.table().phase()) {
            (Next::Solver, _) => self.game.legal(self.seat(waited_for), &mut |action| each(Choice::Act(action))),
            (Next::Foe, _) => {
                if waited_for == self.hidden.solver {
                    each(Choice::Wait);
                }
                self.foes_actions(each);
            }
            (Next::Cards(action @ (Action::Defend(_) | Action::Blind)), Phase::Defend(_)) if !self.is_foes(action) => {
                let laid = duelling_cards(self.hidden.candidates(&self.game));
                laid.for_each(|card| self.outcomes(action, Shows { laid: Some(card), ..Shows::NOTHING }, each));
            }
            (Next::Cards(action), _) => self.outcomes(action, Shows::NOTHING, each),
        }
    }

    fn choose(&mut self, choice: Choice) {
        if let Some((action, shows)) = self.played_by(choice) {
            self.game = self.hidden.deal(&self.game, self.needs(action, shows)).expect("a choice has a deal");
            self.play(action, shows.picks());
        } else {
            self.next = if let Choice::Act(action) = choice { Next::Cards(action) } else { Next::Solver };
        }
    }

    fn is_exact(&self) -> bool {
        !self.hidden.is_reshuffled
    }
}

impl Stage for Fog {
    type Game = KingsDuel;

    /// The foe is dealt the worst that it could hold: every unseen joker that leaves it one rank, and the highest ranks.
    fn set(state: &KingsDuel) -> Option<Self> {
        let (table, solver) = (state.table(), state.table().waited_for()?);
        let foe = table.survivors().find(|&colour| colour != solver)?;
        (table.survivors().count() == 2 && table.phase() == Phase::Duel).then_some(())?;
        let hidden = Hidden::new(solver, foe);
        let jokers = hidden.unseen(state).count(Card::JOKER).min(state.hand(foe).len().saturating_sub(1));
        let game = hidden.redeal(state, Needs { hand: Cards::of(Card::JOKER, jokers), ..Needs::NONE })?;
        Some(Self { game, hidden, next: Next::Solver })
    }

    fn state(&self) -> &KingsDuel {
        &self.game
    }

    fn choice(action: Action) -> Choice {
        Choice::Act(action)
    }

    fn follow(&mut self, action: Action, cards: &[Card]) {
        self.play(action, cards);
        if self.table().waited_for() == Some(self.hidden.solver) {
            self.next = Next::Solver;
        }
    }

    fn label(&self, choice: Choice) -> String {
        match choice {
            Choice::Act(action) => action.to_string(),
            Choice::Wait => String::new(),
            Choice::Show(shows) => {
                shows.picks().iter().fold(just(shows.laid).to_string(), |label, card| format!("{label} {card}"))
            }
        }
    }

    fn deed(&self, choice: Choice) -> Option<Deed> {
        let (action, shows) = self.played_by(choice)?;
        let mut game = self.hidden.deal(&self.game, self.needs(action, shows))?;
        let (redealt, mut chance) =
            ((game != self.game).then(|| game.position()), Logged::new(Script::new(shows.picks())));
        game.play_unseen(action, &mut chance);
        Some(Deed { redealt, action: action.to_string(), cards: chance.cards })
    }

    fn is_as_dealt(&self, choice: Choice) -> bool {
        let needs = match (choice, self.pending()) {
            (Choice::Act(action), _) => self.needs(action, Shows::NOTHING),
            (Choice::Show(shows), Some(action)) => self.needs(action, shows),
            _ => Needs::NONE,
        };
        self.hidden.fits(&self.game, needs)
    }
}
