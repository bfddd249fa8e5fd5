use parlour_core::chance::seeded;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::*;

/// A tournament, driven by JSON as the server drives it.
struct Desk {
    tournament: Tournament,
    log: Vec<String>,
    rng: parlour_core::chance::Seeded,
    now: i64,
}

fn person(name: &str) -> Person {
    Person { holder: Digest::of(name), id: format!("id of {name}"), name: name.to_owned(), is_bot: false, rating: 1500 }
}

impl Desk {
    fn new(mut asked: Value) -> Self {
        asked["name"] = json!("Night");
        asked["game"] = asked.get("game").cloned().unwrap_or(json!("barragoon"));
        let season = Some(serde_json::from_value(json!({"id": "0".repeat(16), "name": "Winter"})).unwrap());
        let new: NewTournament = serde_json::from_value(asked).unwrap();
        let fact = new.make(Digest::NOBODY, Digest::of("Host"), Some(person("Host")), season).unwrap();
        let (first, mut rng) = (Entry { at: 0, fact, by: None, request: None }, seeded(1));
        let tournament = Tournament::begin(TableId::random(&mut rng), &first).unwrap();
        Self { tournament, log: vec![json!(first).to_string()], rng, now: 0 }
    }

    /// Does a command, or `pair`, or enters a `result`. Gives the id of any refusal.
    fn ask(&mut self, name: &str, asked: Value) -> Result<(), String> {
        let sender = Asker { proof: Proof::Browser(Digest::of(name)), person: Some(person(name)), now: self.now };
        let decided = match asked["type"].as_str() {
            Some("pair") => {
                self.tournament.pair(&sender, asked["round"].as_u64().map(|round| round as usize), &mut self.rng)
            }
            None => self.tournament.enter_result(&sender, &serde_json::from_value(asked).unwrap()),
            Some(_) => {
                let player = asked["player"].as_str().map(person);
                self.tournament.decide(&sender, &serde_json::from_value(asked).unwrap(), (player, None), &mut self.rng)
            }
        };
        if let Some(fact) = decided.map_err(|refusal| refusal.detail.id().to_owned())? {
            let entry = Entry { at: self.now, fact, by: Some(Digest::of(name)), request: None };
            self.tournament.apply(&entry).unwrap();
            self.log.push(json!(entry).to_string());
        }
        Ok(())
    }

    #[track_caller]
    fn host(&mut self, asked: Value) {
        self.ask("Host", asked).unwrap();
    }

    fn view(&self) -> Value {
        json!(self.tournament.view(Proof::None))
    }

    /// Pairs a round, in which whoever comes first in the alphabet wins.
    #[track_caller]
    fn play_round(&mut self) {
        self.host(json!({"type": "pair"}));
        let round = json!(self.tournament.round_view(self.tournament.round()));
        for board in round["boards"].as_array().unwrap() {
            let seats = board["seats"].as_object().unwrap();
            let place = |name: &Value| 1 + seats.values().filter(|other| other.as_str() < name.as_str()).count();
            let places: serde_json::Map<_, _> =
                seats.iter().map(|(seat, name)| (seat.clone(), json!(place(name)))).collect();
            self.host(json!({"round": round["round"], "board": board["board"], "places": places}));
        }
    }

    fn column(&self, key: &str) -> Value {
        self.view()["standings"].as_array().unwrap().iter().map(|standing| standing[key].clone()).collect()
    }
}

#[test]
fn a_swiss_is_scored_with_buchholz_and_sonneborn_berger() {
    let mut desk = Desk::new(json!({"rounds": 2, "entrants": ["A", "B", "C", "D", "E"]}));
    // A beats C and B beats D, while E has the bye. Then A beats B and C beats E, while D has it.
    desk.play_round();
    desk.host(json!({"type": "pair"}));
    assert_eq!(desk.view()["pairings"][1]["byes"], json!(["D"]));
    desk.host(json!({"type": "seat", "round": 2, "board": 1, "seat": "white", "entrant": "A"}));
    desk.host(json!({"type": "seat", "round": 2, "board": 1, "seat": "brown", "entrant": "B"}));
    desk.host(json!({"type": "seat", "round": 2, "board": 2, "seat": "white", "entrant": "C"}));
    for board in [1, 2] {
        desk.host(json!({"round": 2, "board": board, "result": "white"}));
    }
    assert_eq!((desk.column("name"), desk.column("place")), (json!(["A", "B", "C", "D", "E"]), json!([1, 2, 2, 4, 4])));
    assert_eq!(desk.column("points"), json!([2.0, 1.0, 1.0, 1.0, 1.0]));
    let tie_breaks = json!([[2.0, 2.0, 2.0], [3.0, 1.0, 1.0], [3.0, 1.0, 1.0], [2.0, 1.0, 0.0], [2.0, 1.0, 0.0]]);
    assert_eq!((desk.column("tie_breaks"), &desk.view()["state"]), (tie_breaks, &json!("over")));
}

#[test]
fn points_go_by_place_and_whoever_is_absent_has_none_and_is_not_paired_again() {
    let mut desk =
        Desk::new(json!({"game": "kings-duel", "options": {"players": "4"}, "entrants": ["A", "B", "C", "D"]}));
    desk.host(json!({"type": "pair"}));
    let seats = desk.view()["seats_by_players"]["4"].clone();
    let seat = |at: usize| seats[at].as_str().unwrap();
    desk.host(json!({"round": 1, "board": 1, "places": {seat(0): 1, seat(1): 5, seat(2): 5}, "absent": [seat(3)]}));
    assert_eq!(
        (desk.column("points"), desk.column("no_show")),
        (json!([1.0, 0.5, 0.5, 0.0]), json!([false, false, false, true]))
    );
    desk.play_round();
    assert_eq!(desk.column("points"), json!([2.0, 1.0, 0.5, 0.0]));
    desk.host(json!({"round": 1, "board": 1, "places": {seat(0): 1, seat(1): 2, seat(2): 3, seat(3): 4}}));
    assert_eq!(
        (desk.column("points"), desk.column("no_show")[3].clone()),
        (json!([2.0, 1.17, 0.33, 0.0]), json!(false))
    );
    assert_eq!(desk.view()["corrections"][0]["before"]["absent"], json!([seat(3)]));
}

#[test]
fn a_round_robin_with_a_late_entry_goes_on_until_all_have_met_and_then_byes_count_nothing() {
    let mut desk = Desk::new(json!({"system": "round-robin", "entrants": ["A", "B", "C", "D", "E"]}));
    assert_eq!(desk.view()["planned_rounds"], 5);
    desk.play_round();
    assert_eq!(desk.column("points").as_array().unwrap().iter().filter(|&points| points == 1.0).count(), 3);
    desk.play_round();
    desk.ask("F", json!({"type": "enter"})).unwrap();
    while desk.view()["state"] != "over" {
        desk.play_round();
    }
    assert_eq!((desk.column("points"), desk.tournament.boards().count()), (json!([5.0, 4.0, 3.0, 2.0, 1.0, 0.0]), 15));
    assert_eq!(desk.ask("Host", json!({"type": "pair"})).unwrap_err(), "round-none-left");
}

#[test]
fn a_round_robin_is_fair_to_whoever_has_had_no_bye_and_repeats_no_game_for_a_round_off() {
    let mut desk = Desk::new(json!({"system": "round-robin", "entrants": ["A", "B", "C"]}));
    desk.play_round();
    desk.play_round();
    desk.host(json!({"type": "bye", "entrant": "C", "round": 3, "wanted": true}));
    assert_eq!(desk.ask("Host", json!({"type": "pair"})).unwrap_err(), "round-too-few");
    desk.host(json!({"type": "withdraw", "entrant": "C"}));
    assert_eq!((desk.column("points"), &desk.view()["state"]), (json!([1.0, 1.0, 0.0]), &json!("over")));
}

#[test]
fn a_round_robin_at_larger_tables_goes_on_until_all_have_met() {
    for (count, seats) in [(4, 3), (5, 3), (7, 3), (9, 3), (6, 4), (10, 4), (12, 4), (16, 4)] {
        let names: Vec<_> = (0..count).map(|number| format!("No. {number}")).collect();
        let options = json!({"players": seats.to_string()});
        let mut desk =
            Desk::new(json!({"game": "kings-duel", "options": options, "system": "round-robin", "entrants": names}));
        let rounds = 2 * desk.tournament.planned_rounds();
        while desk.view()["state"] != "over" {
            desk.play_round();
        }
        let pairs = |board: &Board| {
            board.seats.iter().flat_map(|&one| board.seats.iter().map(move |&other| (one, other))).collect::<Vec<_>>()
        };
        let met: BTreeSet<_> = desk.tournament.boards().flat_map(|(.., board)| pairs(board)).collect();
        assert!(
            met.len() == count * count && desk.tournament.round() <= rounds,
            "{count} at {seats}: {}",
            desk.tournament.round()
        );
    }
}

#[test]
fn a_player_who_has_withdrawn_is_rated_again_only_by_their_own_wish() {
    let mut desk = Desk::new(json!({"rated": true, "entrants": ["A", "B", "C", "Vi"]}));
    desk.ask("Vi", json!({"type": "enter"})).unwrap();
    desk.ask("Vi", json!({"type": "withdraw"})).unwrap();
    desk.host(json!({"type": "pair"}));
    for asked in [
        json!({"type": "rejoin", "entrant": "Vi"}),
        json!({"type": "add-board", "round": 1, "entrants": ["C", "Vi"]}),
        json!({"type": "seat", "round": 1, "board": 1, "seat": "white", "entrant": "Vi"}),
    ] {
        assert_eq!(desk.ask("Host", asked).unwrap_err(), "entrant-left");
    }
    desk.ask("Vi", json!({"type": "rejoin"})).unwrap();
    desk.ask("Vi", json!({"type": "remove"})).unwrap();
    assert_eq!(desk.column("player"), json!([null, null, null, null]));
}

#[test]
fn a_correction_keeps_a_rejoining_and_a_stale_tap_is_refused() {
    let mut desk = Desk::new(json!({"game": "kings-duel", "options": {"players": "3"}, "entrants": ["A", "B", "C"]}));
    desk.host(json!({"type": "pair"}));
    let result =
        |winner, seen| json!({"round": 1, "board": 1, "result": winner, "absent": ["white"], "replaces": seen});
    desk.host(result("red", "*"));
    desk.host(json!({"type": "rejoin", "entrant": desk.column("name")[2]}));
    assert_eq!(desk.ask("Host", result("blue", "*")).unwrap_err(), "round-result-changed");
    desk.host(result("blue", "red"));
    assert_eq!(desk.column("no_show"), json!([false, false, false]));
}

#[test]
fn a_round_robin_is_paired_ahead_only_while_no_clock_is_running() {
    for (clock, refusal) in [(json!({"days": 1}), None), (json!({"base": 60}), Some("round-unfinished"))] {
        let mut desk = Desk::new(json!({"system": "round-robin", "clock": clock}));
        for name in ["A", "B", "C", "D"] {
            desk.ask(name, json!({"type": "enter"})).unwrap();
        }
        desk.host(json!({"type": "pair"}));
        assert_eq!(desk.ask("Host", json!({"type": "pair", "round": 2})).err().as_deref(), refusal);
    }
}

#[test]
fn a_name_is_claimed_at_once_only_by_its_namesake_and_only_until_it_has_been_taken_away() {
    let mut desk = Desk::new(json!({"rated": true, "entrants": ["ada", "Ben Lee"]}));
    desk.play_round();
    desk.ask("Ada", json!({"type": "enter"})).unwrap();
    desk.ask("Ben", json!({"type": "claim", "entrant": "ben  lee"})).unwrap();
    assert_eq!(desk.ask("Cy", json!({"type": "claim", "entrant": "Ben Lee"})).unwrap_err(), "entrant-claimed");
    let confirm = json!({"type": "confirm", "entrant": "Ben Lee", "player": "Ben"});
    assert_eq!(desk.ask("Ben", confirm.clone()).unwrap_err(), "tournament-organisers-only");
    assert_eq!(desk.tournament.rated_boards().len(), 0);
    desk.host(confirm);
    assert_eq!(desk.tournament.rated_boards().len(), 1);
    assert_eq!(
        desk.ask("Ben", json!({"type": "withdraw", "entrant": "ada"})).unwrap_err(),
        "tournament-organisers-only"
    );
    desk.host(json!({"type": "release", "entrant": "ada"}));
    desk.ask("Ada", json!({"type": "enter"})).unwrap();
    assert_eq!((desk.tournament.rated_boards().len(), &desk.column("claimant")[1]["name"]), (0, &json!("Ada")));
}

#[test]
fn two_requested_byes_are_worth_half_a_point_each_and_a_third_nothing() {
    let mut desk = Desk::new(json!({"entrants": ["A", "B", "C"]}));
    for round in 1..=3 {
        desk.host(json!({"type": "bye", "entrant": "C", "round": round, "wanted": true}));
        desk.play_round();
    }
    assert_eq!(desk.column("points"), json!([3.0, 1.0, 0.0]));
    assert_eq!(
        desk.ask("Host", json!({"type": "bye", "entrant": "A", "round": 3, "wanted": true})).unwrap_err(),
        "entrant-bye-round"
    );
}

#[test]
fn a_rated_result_can_be_corrected_for_thirty_days_after_the_end() {
    let mut desk = Desk::new(json!({"rated": true, "rounds": 1, "entrants": ["A", "B"]}));
    desk.play_round();
    desk.now = 30 * 24 * 3_600_000;
    desk.host(json!({"round": 1, "board": 1, "result": "0-1"}));
    desk.now += 1;
    assert_eq!(desk.ask("Host", json!({"round": 1, "board": 1, "result": "draw"})).unwrap_err(), "tournament-too-late");
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let mut desk = Desk::new(json!({"entrants": ["=1+1", "Zoë \"Z\", jr;=A1", "007"]}));
    desk.play_round();
    let text = String::from_utf8(desk.tournament.csv()).unwrap();
    let rows = [
        "\u{feff}place,name,points,buchholz,sonneborn-berger,wins,round 1 seat,round 1 opponents,round 1 points",
        "1,'007,1,1,1,0,bye,,1",
        "2,'=1+1,1,0,0,1,white,\"Zoë \"\"Z\"\", jr;'=A1\",1",
        "3,\"Zoë \"\"Z\"\", jr;'=A1\",0,1,0,0,brown,'=1+1,0",
    ];
    assert!(text.lines().eq(rows), "{text}");
}

#[test]
fn a_season_adds_up_a_player_and_their_typed_name() {
    let [mut first, mut second] = [["Ada", "Ben"], ["ada", "Cy"]].map(|names| Desk::new(json!({"entrants": names})));
    first.ask("Ada", json!({"type": "enter"})).unwrap();
    first.play_round();
    second.host(json!({"type": "pair"}));
    second.host(json!({"round": 1, "board": 1, "result": "draw"}));
    let season = SeasonView::of(&[first.tournament, second.tournament]).unwrap();
    assert_eq!(json!(season)["standings"][0]["player"], "id of Ada");
    let rows = ["\u{feff}place,name,points,Night,Night", "1,ada,1.5,1,0.5", "2,Cy,0.5,,0.5", "3,Ben,0,0,"];
    assert!(String::from_utf8(season.csv()).unwrap().lines().eq(rows));
}

fn request() -> impl Strategy<Value = Value> {
    (0..16, 0..9_u8, 0..9_u8, 1..5, 1..4).prop_map(|(kind, one, other, round, board): (i32, u8, u8, i32, i32)| {
        let [one, other] = [one, other].map(|letter| char::from(b'A' + letter).to_string());
        match kind {
            0..3 => json!({"type": "pair"}),
            3..8 => json!({"round": round, "board": board, "result": "draw"}),
            8 => json!({"round": round, "board": board, "result": "*"}),
            9 => json!({"type": "add", "names": [one]}),
            10 => json!({"type": if board == 1 { "withdraw" } else { "rejoin" }, "entrant": one}),
            11 => json!({"type": "bye", "entrant": one, "round": round, "wanted": true}),
            12 => json!({"type": "seat", "round": round, "board": board, "seat": "red", "entrant": one}),
            13 => json!({"type": "add-board", "round": round, "entrants": [one, other]}),
            14 => json!({"type": "remove", "entrant": one}),
            _ => json!({"type": "unpair", "round": round}),
        }
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_asked_nobody_has_two_parts_in_a_round_and_the_log_replays(
        requests in prop::collection::vec(request(), 0..120),
        players in 2..5_u8,
        system in prop::sample::select(&["swiss", "round-robin"][..]),
    ) {
        let options = json!({"players": players.to_string()});
        let mut desk = Desk::new(json!({"game": "kings-duel", "options": options, "system": system, "entrants": ["A", "B", "C", "D", "E"]}));
        for request in requests {
            _ = desk.ask("Host", request);
        }
        for round in &desk.tournament.rounds {
            let all: Vec<_> = round.boards.iter().flat_map(|board| &board.seats).chain(&round.byes).chain(&round.excused).collect();
            prop_assert_eq!(all.iter().collect::<BTreeSet<_>>().len(), all.len());
            prop_assert!(all.iter().all(|&&entrant| !desk.tournament.entrants[entrant].is_removed));
        }
        prop_assert_eq!(json!(Tournament::from_log(desk.tournament.id, &desk.log).unwrap().view(Proof::None)), desk.view());
    }
}
