//! A program that uses the whole `parlour` library as 0.1.0 has it.

use std::time::Duration;

use parlour::options::{Choice, FieldError, OptionError, OptionInfo, Values};
use parlour::record::{Entry, Fault, ReadError, Tag, Variation};
use parlour::{
    Bot, BotName, Card, CardError, Cards, Chance, Clock, Diagram, Ending, Error, GAMES, GameInfo, Ink, Level, Limits,
    Line, Options, Outcome, Play, Question, Reader, Record, RecordError, Replay, Report, Reveal, Score, ScriptError,
    Seat, Seats, Seeded, SeenEvent, SeenStep, Settings, Sight, Span, Step, Stop, Termination, Unforeseeable, find,
    seeded,
};

const DUEL: &str = "red=f1,f6 red-horseman=f1 red-hand=2K red-pile= white=f7,f11 white-horseman=f11 white-hand=9X \
    white-pile= discards= turn=red round=5 phase=duel";
const RED: Seat = Seat::new(0);
const WHITE: Seat = Seat::new(1);

/// A program's own source of cards.
struct Lowest;

impl Chance for Lowest {
    fn pick(&mut self, from: Cards) -> Card {
        from.nth(0)
    }
}

fn duel() -> Play {
    Play::new(find("kings-duel").unwrap(), [("max-rounds", "9")], Some(DUEL), &mut Unforeseeable).unwrap()
}

#[test]
fn games_are_listed_with_their_options() {
    let game: &'static parlour::Entry = &GAMES[1];
    let GameInfo { name, title, summary, notation, cards, options, .. } = game.info;
    assert!([name, title, summary, notation].iter().all(|text| !text.is_empty()) && !cards);
    let OptionInfo { key, label, description, default, values } = &options[0];
    let Values::Choice { values: [Choice { value, label: meaning }, ..] } = values else { panic!("{values:?}") };
    assert!((*key, *value) == ("setup", *default) && ![label, description, meaning].contains(&&""));
    assert!(matches!(options[3].values, Values::Number { min: 0, max: 1000 }));
    assert!(game.baselines().contains(&"uct"));

    let chosen = Options::new(game.info, [("setup", "open")]).unwrap();
    assert_eq!(Options::parse(chosen.game(), &chosen.to_string()), Ok(chosen.clone()));
    assert_eq!((chosen.get("setup"), chosen.number("quiet-turns")), ("open", 100));
    assert_eq!((chosen.seats()[1], chosen.seat("brown")), ("brown", Some(Seat::new(1))));
    assert_eq!(Options::standard(game.info).iter().count(), chosen.settings().count());
    assert!(matches!(Options::parse(game.info, "setup"), Err(OptionError::Syntax(FieldError::NotAPair(_)))));
    assert!(matches!(find("chess"), Err(Error::UnknownGame { .. })));
}

#[test]
fn a_game_is_played_shown_and_taken_back() {
    let (mut play, mut chance): (_, Seeded) = (duel(), seeded(1));
    assert_eq!((play.game().info.name, play.options().get("max-rounds"), play.round()), ("kings-duel", "9", 5));
    assert_eq!((play.seats()[1], play.seat("white"), play.seat_name(RED)), ("white", Ok(WHITE), "red"));
    assert_eq!((play.to_act(), play.outcome(), play.start_position()), (Some(RED), None, Some(&*play.position())));
    assert!(play.status().contains("Red") && play.warning().is_some() && play.deal().is_empty());
    assert!(play.is_interjection(&play.legal(WHITE)[0]) && play.seen_opening(None).is_empty());
    assert!(matches!(play.perft(1, 1), Err(Error::HasChance(_))));
    assert!(matches!(play.act(Some(WHITE), "f6xf7:K", &mut chance), Err(Error::OutOfTurn { .. })));

    let Step { seat, action, cards, round, interjection, .. } = play.act(None, "f6xf7:k", &mut chance).unwrap().clone();
    assert_eq!((seat, &*action, cards.len(), round, interjection), (RED, "f6xf7:K", 0, 5, false));
    assert_eq!(play.undo_point(RED), Ok(0));
    play.act(None, "defend:9", &mut Lowest).unwrap();
    let SeenStep { index, seat, action, round, events, reveals, .. } = play.seen_steps(None, 1).remove(0);
    assert_eq!((index, seat, &*action, round), (1, "white", "defend:9", 5));
    assert!(matches!(reveals, Some(Reveal { index: 0, action, .. }) if action == "f6xf7:K"));
    let SeenEvent { fields, text, .. } = &events[0];
    assert!(fields["type"].is_string() && !text.is_empty() && play.view(Some(RED)).is_object());
    let Diagram { spans, .. } = play.diagram(None);
    assert!(spans.iter().any(|Span { text, ink, .. }| *ink == Ink::Red && !text.is_empty()));
    play.truncate(0);
    assert!(play.steps().is_empty());
}

#[test]
fn a_bot_is_asked_about_a_sight() {
    let (play, stop) = (duel(), Stop::default());
    let sight: Sight = play.sight(RED);
    assert_eq!((sight.seat(), sight.options(), sight.view()), (RED, play.options(), play.view(Some(RED))));
    assert!(sight.events().is_empty() && sight.sample(1).contains("red-hand=2K") && !sight.observation().is_empty());
    let number = sight.number("f6xf7:K").unwrap();
    assert!(sight.mask()[number] && sight.numbered(number as i64).is_ok_and(|action| action == "f6xf7:K"));

    let clock = Clock { remaining: Duration::from_hours(30), increment: Duration::ZERO };
    let limits =
        Limits::nodes(9).with_nodes(500).with_time(None).with_depth(None).with_clock(clock).with_stop(stop.clone());
    assert_eq!(limits.allowance(), Limits::time(clock.allowance()).time);
    assert_eq!((Limits::depth(3).depth, limits.nodes, limits.clock), (Some(3), Some(500), Some(clock)));
    let question = Question::new(limits, 7).with_lines(2).with_only(sight.legal()[..2].to_vec());
    assert_eq!((question.seed, question.lines, question.only.len()), (7, 2, 2));
    let settings = Settings::new(2, 1).with_threads(1);
    assert_eq!((settings.threads, settings.hash_megabytes), (1, 1));
    let name = BotName::Level(Level::new(Level::TOP.number()).unwrap());
    assert_eq!("level:8".parse(), Ok(name.clone()));

    let report: Report<String> =
        Bot::new(play.game(), &name, settings).unwrap().think(&sight, &question, &mut |_| {}).unwrap();
    let Line { actions, score, chance, .. } = &report.lines[0];
    assert!(report.action() == actions.first() && report.nodes > 0 && report.depth > 0);
    assert!(matches!(score, Score::Points(_) | Score::WinIn(_) | Score::LossIn(_)) && (0.0..=1.0).contains(chance));
    stop.set();
    assert!(question.limits.stop.is_set());
}

#[test]
fn a_record_is_written_read_and_replayed() {
    let play = duel();
    let entry = Entry { marks: vec![1], ..Entry::new("f6xf7:K") };
    let mut source = Record { tags: Vec::new(), main: Variation { comments: Vec::new(), entries: vec![entry] } };
    source.add_label("Event", "Club night").unwrap();
    assert!(matches!(source.add_label("Game", ""), Err(Fault::BadLabel(_))));
    let mut record = play.record();
    record.carry_over(&source);
    record.set_tag("Red", "Ada");
    let ending = Ending { outcome: Some(Outcome::win(RED)), termination: Termination::named(Termination::Time.name()) };
    ending.write(&mut record, play.seats());

    let read = Reader::new(std::io::Cursor::new(record.to_string())).next().unwrap().unwrap();
    assert_eq!((read.tag("red"), read.labels().count(), read.line()), (Some("Ada"), 2, 1));
    assert!(
        matches!(read.find_tag("game"), Some(Tag { name, value, line: 1 }) if name == "Game" && value == "kings-duel")
    );
    let Replay { play: replayed, ending: stated, .. } = Replay::watching(&read, &mut |_| {}).unwrap();
    assert_eq!((replayed.position(), stated), (play.position(), ending));
    assert!(matches!(Replay::of(&source), Err(RecordError { cause, .. }) if cause.contains("Game")));
    assert!(matches!(Reader::actions("{"), Err(ReadError { line: 1, fault: Fault::Unclosed('{'), .. })));
    assert!(Error::Cards(ScriptError::LeftOver(1)).to_string().contains("left over"));
}

#[test]
fn seats_and_cards_are_small_values() {
    let both: Seats = Seat::all(2).collect();
    assert_eq!(both.without(WHITE), Seats::NONE.with(RED));
    assert!(
        both.contains(RED) && both.len() == 2 && !both.is_empty() && both.iter().all(|seat| seat.index() < Seat::MAX)
    );
    let draw = Outcome::shared(both);
    assert_eq!((draw.leaders(), draw.winner(), draw.share(RED)), (both, None, 0.5));
    assert_eq!(draw.text(&["red", "white"]), "draw red white");

    let mut cards: Cards = Card::parse_run("XA").unwrap().into_iter().collect();
    cards.insert(Card::new(Card::KINDS - 2));
    cards.remove(Card::ACE);
    assert_eq!((cards.to_string(), cards.len(), cards.count(Card::JOKER)), ("KX".to_owned(), 2, 1));
    assert!(cards.includes(Cards::of(Card::JOKER, 1)) && Cards::NONE.is_empty() && cards.len() < Cards::CAPACITY);
    assert_eq!(cards.iter().next().map(Card::index), Card::ranks().next_back().map(Card::index));
    assert!(matches!("Z".parse::<Card>(), Err(CardError::Unknown(_))));
}

#[test]
fn games_sights_bots_and_readers_go_to_other_threads() {
    let (play, records) = (duel(), Reader::new(&b"[Game \"barragoon\"]"[..]));
    let (sight, mut bot) = (play.sight(RED), Bot::new(play.game(), &BotName::Random, Settings::default()).unwrap());
    let think = move || {
        let report = bot.think(&sight, &Question::new(Limits::default(), 0), &mut |_| {}).unwrap();
        (play.legal(RED).contains(report.action().unwrap()), records.count())
    };
    assert_eq!(std::thread::spawn(think).join().unwrap(), (true, 1));
}
