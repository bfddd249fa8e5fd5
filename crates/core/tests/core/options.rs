use parlour_core::fields::{FieldError, Fields};
use parlour_core::options::{Choice, OptionInfo, Values};
use parlour_core::{GameInfo, Options};

const GAME: &GameInfo = &GameInfo {
    name: "nim",
    title: "Nim",
    summary: "",
    notation: "",
    cards: false,
    options: &[
        OptionInfo {
            key: "stones",
            label: "",
            description: "",
            default: "9",
            values: Values::Number { min: 1, max: 20 },
        },
        OptionInfo {
            key: "last-stone",
            label: "",
            description: "",
            default: "wins",
            values: Values::Choice {
                values: &[Choice { value: "wins", label: "" }, Choice { value: "loses", label: "" }],
            },
        },
    ],
    seats: |_| &["north", "south"],
    check: |_| Ok(()),
};

fn read(text: &str) -> String {
    Options::parse(GAME, text).map_or_else(|error| error.to_string(), |options| options.to_string())
}

#[test]
fn only_options_off_their_default_are_written_in_the_games_order() {
    assert_eq!(read("Last\u{2013}Stone = LOSES stones=012"), "stones=12 last-stone=loses");
    assert_eq!(read("stones=9"), "");
}

#[test]
fn a_bad_option_is_refused_by_name_with_its_mend() {
    assert_eq!(read("stnoes=3"), "nim has no option \"stnoes\": did you mean stones?");
    assert_eq!(read("q=3"), "nim has no option \"q\": use stones or last-stone");
    assert_eq!(read("stones=21"), "option stones=21: use a whole number from 1 to 20");
    assert_eq!(read("last-stone=draws"), "option last-stone=draws: use wins or loses");
    assert_eq!(read("stones=9 stones=9"), "options: stones is given twice");
    assert_eq!(read("stones"), "options: \"stones\" is not of the form key=value");
    assert_eq!(read(&"a=b ".repeat(257)), "options: there are more than 256 keys");
}

#[test]
fn a_position_takes_each_known_key_once() {
    let read = |text| Fields::parse(text, &["red", "turn"]);
    assert_eq!(read("turn=RED red=a1, b2").unwrap().get("red"), Some("a1,b2"));
    assert_eq!(read("red= turn=red").unwrap().get("red"), Some(""));
    assert_eq!(read("red=a1 red=b2").unwrap_err(), FieldError::Repeated("red".into()));
    assert_eq!(read("red=a1").unwrap().require("turn"), Err(FieldError::Missing("turn".into())));
    assert!(matches!(read("blue=a1"), Err(FieldError::Unknown { .. })));
}
