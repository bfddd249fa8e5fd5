//! The game's name and options, and the spelling of the board's markings.

use parlour_core::fields::items;
use parlour_core::options::{Choice, OptionError, OptionInfo, Values};
use parlour_core::text::excerpt;
use parlour_core::words::english_text;
use parlour_core::{Card, GameInfo, Message, Options, Say, message};

use crate::{Space, Spaces};

pub(crate) const INFO: GameInfo = GameInfo {
    name: "kings-duel",
    title: english_text("kings-duel-title"),
    summary: english_text("kings-duel-summary"),
    notation: english_text("kings-duel-notation"),
    cards: true,
    options: OPTIONS,
    seats,
    check,
};

const OPTIONS: &[OptionInfo] = &[
    OptionInfo {
        key: "players",
        label: english_text("kings-duel-option-players"),
        description: english_text("kings-duel-option-players-description"),
        default: "2",
        values: Values::Choice {
            values: &[
                Choice { value: "2", label: english_text("kings-duel-option-players-2") },
                Choice { value: "3", label: english_text("kings-duel-option-players-3") },
                Choice { value: "4", label: english_text("kings-duel-option-players-4") },
            ],
        },
    },
    OptionInfo {
        key: "hand",
        label: english_text("kings-duel-option-hand"),
        description: english_text("kings-duel-option-hand-description"),
        default: "5",
        values: Values::Number { min: 0, max: 13 },
    },
    OptionInfo {
        key: "second-hand",
        label: english_text("kings-duel-option-second-hand"),
        description: english_text("kings-duel-option-second-hand-description"),
        default: "7",
        values: Values::Number { min: 0, max: 13 },
    },
    OptionInfo {
        key: "setup",
        label: english_text("kings-duel-option-setup"),
        description: english_text("kings-duel-option-setup-description"),
        default: "standard",
        values: Values::Choice {
            values: &[
                Choice { value: "standard", label: english_text("kings-duel-option-setup-standard") },
                Choice { value: "free", label: english_text("kings-duel-option-setup-free") },
            ],
        },
    },
    OptionInfo {
        key: "finish",
        label: english_text("kings-duel-option-finish"),
        description: english_text("kings-duel-option-finish-description"),
        default: "survivor",
        values: Values::Choice {
            values: &[
                Choice { value: "survivor", label: english_text("kings-duel-option-finish-survivor") },
                Choice { value: "all-four", label: english_text("kings-duel-option-finish-all-four") },
                Choice { value: "first-out", label: english_text("kings-duel-option-finish-first-out") },
            ],
        },
    },
    OptionInfo {
        key: "greens",
        label: english_text("kings-duel-option-greens"),
        description: english_text("kings-duel-option-greens-description"),
        default: "e6,f5,f6,f7,g6",
        values: Values::Text { spell: |text| greens(text).map(|greens| greens.to_string()) },
    },
    OptionInfo {
        key: "bonus",
        label: english_text("kings-duel-option-bonus"),
        description: english_text("kings-duel-option-bonus-description"),
        default: "f6",
        values: Values::Text { spell: |text| space(text).map(|space| space.to_string()) },
    },
    OptionInfo {
        key: "numbers",
        label: english_text("kings-duel-option-numbers"),
        description: english_text("kings-duel-option-numbers-description"),
        default: "a6:Q,b5:J,b6:J,b7:J,c5:T,c6:T,c7:T,e2:J,e3:T,e9:T,e10:J,f1:Q,f2:J,f3:T,f9:T,f10:J,f11:Q,\
                  g2:J,g3:T,g9:T,g10:J,i5:T,i6:T,i7:T,j5:J,j6:J,j7:J,k6:Q",
        values: Values::Text { spell: spell_numbers },
    },
    OptionInfo {
        key: "max-rounds",
        label: english_text("kings-duel-option-max-rounds"),
        description: english_text("kings-duel-option-max-rounds-description"),
        default: "150",
        values: Values::Number { min: 1, max: 1000 },
    },
];

fn seats(options: &Options) -> &'static [&'static str] {
    match options.number("players") {
        2 => &["red", "white"],
        3 => &["red", "blue", "white"],
        _ => &["red", "blue", "white", "black"],
    }
}

fn check(options: &Options) -> Result<(), OptionError> {
    let (bonus, greens) = (options.get("bonus"), options.get("greens"));
    if items(greens).any(|green| green == bonus) {
        return Ok(());
    }
    let cause = message!("kings-duel-bonus-off-green", greens).into();
    Err(OptionError::Value { key: "bonus", value: bonus.to_owned(), cause })
}

fn space(text: &str) -> Result<Space, Message> {
    text.parse::<Space>().map_err(|error| error.message())
}

pub(crate) fn greens(text: &str) -> Result<Spaces, Message> {
    let mut greens = Spaces::NONE;
    for item in items(text) {
        let green = space(item)?;
        if greens.contains(green) {
            return Err(message!("given-twice", what = green));
        }
        greens = greens | Spaces::of(green);
    }
    if greens.is_empty() { Err(message!("kings-duel-no-greens")) } else { Ok(greens) }
}

pub(crate) fn numbers(text: &str) -> Result<[Option<Card>; Space::COUNT], Message> {
    let mut numbers = [None; Space::COUNT];
    for item in items(text) {
        let wrong = || message!("kings-duel-not-a-number", text = excerpt(item));
        let (name, rank) = item.split_once(':').ok_or_else(wrong)?;
        let (space, rank) = (space(name)?, rank.parse().ok().filter(|&rank| rank != Card::JOKER).ok_or_else(wrong)?);
        if numbers[space.index()].replace(rank).is_some() {
            return Err(message!("given-twice", what = space));
        }
    }
    Ok(numbers)
}

fn spell_numbers(text: &str) -> Result<String, Message> {
    let numbered =
        Spaces::ALL.iter().zip(numbers(text)?).filter_map(|(space, rank)| Some(format!("{space}:{}", rank?)));
    Ok(numbered.collect::<Vec<_>>().join(","))
}
