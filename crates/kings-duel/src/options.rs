//! The game's name and options, and the spelling of the board's markings.

use parlour_core::fields::items;
use parlour_core::options::{Choice, OptionError, OptionInfo, Values};
use parlour_core::text::excerpt;
use parlour_core::{Card, GameInfo, Options};

use crate::{Space, Spaces};

pub(crate) const INFO: GameInfo = GameInfo {
    name: "kings-duel",
    title: "Kings' Duel",
    summary: "Duel with hidden cards, turn pairs into new knights, and drive everybody else off the king's spaces.",
    notation: "f3-f4            move a knight, which ends your turn (pass if none can move)\n\
               f7xf8:K          f7 duels f8 with a king, face down\n\
               defend:9         answer with a nine (defend:blind if you hold nothing but jokers)\n\
               9hh@e4           two nines from your hand for a knight on e4 (hp: hand and pile; pp: pile)\n\
               joker:red:white  red discards a joker and steals a card from white\n\
               @e4              lay out a checker in a free set-up",
    cards: true,
    options: OPTIONS,
    seats,
    check,
};

const OPTIONS: &[OptionInfo] = &[
    OptionInfo {
        key: "players",
        label: "Players",
        description: "How many seats play, each for itself.",
        default: "2",
        values: Values::Choice {
            values: &[
                Choice { value: "2", label: "Two" },
                Choice { value: "3", label: "Three" },
                Choice { value: "4", label: "Four" },
            ],
        },
    },
    OptionInfo {
        key: "hand",
        label: "Cards dealt",
        description: "How many cards each player starts with.",
        default: "5",
        values: Values::Number { min: 0, max: 13 },
    },
    OptionInfo {
        key: "second-hand",
        label: "Cards for the second of two players",
        description: "With two players, the second starts with this many cards instead, to make up for going second.",
        default: "7",
        values: Values::Number { min: 0, max: 13 },
    },
    OptionInfo {
        key: "setup",
        label: "Set-up",
        description: "Where each player's six checkers start.",
        default: "standard",
        values: Values::Choice {
            values: &[
                Choice { value: "standard", label: "On the two rows next to the king's space" },
                Choice { value: "free", label: "Anywhere in your arm, laid out after the deal" },
            ],
        },
    },
    OptionInfo {
        key: "finish",
        label: "Winning",
        description: "What it takes to win.",
        default: "survivor",
        values: Values::Choice {
            values: &[
                Choice { value: "survivor", label: "The last player left wins at once" },
                Choice { value: "all-four", label: "Play on until you hold all four king's spaces" },
                Choice { value: "first-out", label: "The first to put a rival out wins (house rule)" },
            ],
        },
    },
    OptionInfo {
        key: "greens",
        label: "Green spaces",
        description: "The spaces that a knight may fly to from anywhere, with commas between them.",
        default: "e6,f5,f6,f7,g6",
        values: Values::Text { spell: |text| greens(text).map(|greens| greens.to_string()) },
    },
    OptionInfo {
        key: "bonus",
        label: "Extra-card space",
        description: "The green space that draws you a second card when your turn starts with a knight on it.",
        default: "f6",
        values: Values::Text { spell: |text| space(text).map(|space| space.to_string()) },
    },
    OptionInfo {
        key: "numbers",
        label: "Numbered spaces",
        description: "The least card that may attack a knight on each space, such as f1:Q,f2:J. Leave it empty for none.",
        default: "a6:Q,b5:J,b6:J,b7:J,c5:T,c6:T,c7:T,e2:J,e3:T,e9:T,e10:J,f1:Q,f2:J,f3:T,f9:T,f10:J,f11:Q,\
                  g2:J,g3:T,g9:T,g10:J,i5:T,i6:T,i7:T,j5:J,j6:J,j7:J,k6:Q",
        values: Values::Text { spell: spell_numbers },
    },
    OptionInfo {
        key: "max-rounds",
        label: "Round limit",
        description: "After this many rounds, whoever holds most king's spaces wins.",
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
    let cause = format!("the extra-card space must be one of the greens ({greens})");
    Err(OptionError::Value { key: "bonus", value: bonus.to_owned(), cause })
}

fn space(text: &str) -> Result<Space, String> {
    text.parse::<Space>().map_err(|error| error.to_string())
}

pub(crate) fn greens(text: &str) -> Result<Spaces, String> {
    let mut greens = Spaces::NONE;
    for item in items(text) {
        let green = space(item)?;
        if greens.contains(green) {
            return Err(format!("{green} is given twice"));
        }
        greens = greens | Spaces::of(green);
    }
    if greens.is_empty() { Err("name at least one space, for the extra card".to_owned()) } else { Ok(greens) }
}

pub(crate) fn numbers(text: &str) -> Result<[Option<Card>; Space::COUNT], String> {
    let mut numbers = [None; Space::COUNT];
    for item in items(text) {
        let wrong = || format!("\"{}\" is not a space and a rank from A to K, such as f1:Q", excerpt(item));
        let (name, rank) = item.split_once(':').ok_or_else(wrong)?;
        let (space, rank) = (space(name)?, rank.parse().ok().filter(|&rank| rank != Card::JOKER).ok_or_else(wrong)?);
        if numbers[space.index()].replace(rank).is_some() {
            return Err(format!("{space} is given twice"));
        }
    }
    Ok(numbers)
}

fn spell_numbers(text: &str) -> Result<String, String> {
    let numbered =
        Spaces::ALL.iter().zip(numbers(text)?).filter_map(|(space, rank)| Some(format!("{space}:{}", rank?)));
    Ok(numbered.collect::<Vec<_>>().join(","))
}
