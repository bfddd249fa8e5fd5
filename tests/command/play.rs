use crate::{DUEL, Desk, PARLOUR, RESIGNED, assert_has, outside};

const QUICK: &str = "--budget 100n --seed 1";

#[test]
fn a_typo_gets_its_cause_and_another_try() {
    let out = Desk::new().typing(&format!("play barragoon {QUICK}"), "d2-d6\nhnit\nhint\nhelp\nD2D4\nsave -\n").done();
    assert_has(&out, &["d2-d6: a 3-tile", "did you mean hint?", "Try ", "resign", "[Brown \"level:8\"]", "1. d2-d4 "]);
}

#[test]
fn a_line_that_is_too_long_is_refused_whole() {
    let typed = format!("{:<4097}\n{:<4096}\nsave -\n", "d2-d4", "c2-c4");
    let out = Desk::new().typing("play barragoon --seat all", &typed).done();
    assert_has(&out, &["at most 4096 bytes", "\n\n1. c2-c4"]);
}

#[test]
fn the_board_is_coloured_only_where_colour_is_wanted() {
    let coloured = |variables: &[(&str, &str)]| {
        let output = Desk::new().command("play barragoon").env_remove("NO_COLOR").envs(variables.to_vec()).output();
        output.unwrap().stdout.contains(&0x1b)
    };
    assert!(!coloured(&[]));
    assert!(coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn undo_takes_back_the_bots_reply_too() {
    let out = Desk::new().typing(&format!("play barragoon {QUICK}"), "undo\nd2-d4\nundo\nc2-c4\nsave -\n").done();
    assert_has(&out, &["no person has an action", "Took back 2 actions", "\n\n1. c2-c4 "]);
}

#[test]
fn undo_never_crosses_a_card() {
    let out = Desk::new().typing(&format!("play {DUEL} --seat all"), "f6-f5\nundo\n").done();
    assert_has(&out, &["cannot be taken back"]);
}

#[test]
fn bots_alone_play_to_the_end_and_keep_the_file_up_to_date() {
    let desk = Desk::new();
    desk.run("play kings-duel --set max-rounds=5 --bot random --bot random --out game.pgn").done();
    assert!(!desk.run("replay game.pgn").done().contains("result *"));
}

#[test]
fn a_saved_game_resumes_with_its_players() {
    let desk = Desk::new();
    desk.typing(&format!("play barragoon --seat brown=Ada --bot level:1 {QUICK}"), "save\n").done();
    let out = desk.typing("play --record barragoon.pgn", "resign\nsave\n").done();
    assert_has(&out, &["White (level:1) and Brown (Ada)", "White wins"]);
    assert_has(&desk.run("replay barragoon.pgn").done(), &["level:1 v Ada, 1 action, result white: resignation"]);
}

const ANNOTATED: &str = "[Game \"barragoon\"]\n[Site \"the kitchen\"]\n[White \"Ada\"]\n[Brown \"Bob\"]\n\n\
    {rainy} 1. d2-d4! {solid} (1. c2-c4 {or this}) c8-c6 {hmm}\n";

#[test]
fn tags_comments_and_variations_survive_saving() {
    let desk = Desk::new();
    desk.write("game.pgn", ANNOTATED);
    desk.typing("play --record game.pgn", "e2-e4\nsave\n").done();
    let kept = ["[Site \"the kitchen\"]", "{rainy} 1. d2-d4! {solid} (1. c2-c4 {or this}) c8-c6 {hmm} 2. e2-e4"];
    assert_has(&desk.read("game.pgn"), &kept);
}

#[test]
fn notes_on_actions_that_are_taken_back_stay_in_the_record() {
    for typed in ["undo\ne8-e6\n", "undo\n", "undo\nundo\n", "undo\nundo\ne2-e4\n"] {
        let desk = Desk::new();
        desk.write("game.pgn", ANNOTATED);
        desk.typing("play --record game.pgn", &format!("{typed}save\n")).done();
        assert_has(&desk.read("game.pgn"), &["rainy", "solid", "or this", "hmm"]);
        desk.run("replay game.pgn").done();
    }
}

#[test]
fn a_file_of_other_games_is_replaced_only_on_insistence() {
    let (desk, games) = (Desk::new(), format!("{RESIGNED}\n{ANNOTATED}"));
    desk.write("games.pgn", &games);
    assert_has(
        &desk.typing("play --record games.pgn", "save games.pgn\nsave no/such/folder\nsave\n").done(),
        &["exists"],
    );
    desk.run("play --record games.pgn --out games.pgn").refused(1, "needs a new file");
    assert_eq!(desk.read("games.pgn"), games);
    desk.typing("play --record games.pgn", "save games.pgn\nsave games.pgn\n").done();
    assert_eq!(desk.read("games.pgn"), desk.read("barragoon.pgn"));
}

#[test]
fn a_name_in_a_record_never_starts_a_program() {
    let (desk, program) = (Desk::new(), "ugi:parlour match barragoon --bot random --bot random --out ran.pgn");
    let program = program.replace("parlour", &format!("'{PARLOUR}'"));
    desk.write("game.pgn", &format!("[Game \"barragoon\"]\n[White \"{program}\"]\n[Brown \"Bob\"]\n"));
    let ran = desk.typing(&format!("play --record game.pgn {QUICK}"), "save\n");
    assert_has(&ran.err, &["only a name"]);
    assert_has(&ran.done(), &["White (level:8)", "brown>"]);
    assert!(!desk.0.path().join("ran.pgn").exists());
    assert_has(&desk.read("game.pgn"), &["--out ran.pgn"]);
}

#[test]
fn a_built_in_bot_takes_over_from_an_engine_that_fails() {
    let engine = outside(&[PARLOUR, "engine", "chinese-checkers"]);
    let out = Desk::new().typing(&format!("play barragoon {engine} {QUICK} --grace 60s"), "d2-d4\nsave -\n").done();
    assert_has(&out, &["level:5 plays on as brown", "{[%takeover brown level:5 abandoned]}"]);
}

#[test]
fn each_person_sees_only_their_own_cards() {
    let whites_screen = |hand, attack| {
        let game = DUEL.replace("red-hand=2K", hand);
        let out = Desk::new().typing(&format!("play {game} --seat all"), &format!("{attack}\nmoves\nboard\n")).done();
        out.split_once(attack).unwrap().1.to_owned()
    };
    let screen = whites_screen("red-hand=2K", "f6xf7:K");
    assert_has(&screen, &["f6xf7:?", "defend:9"]);
    assert_eq!(screen, whites_screen("red-hand=45", "f6xf7:4"));
}

#[test]
fn a_person_may_play_a_joker_out_of_turn_but_not_a_bots() {
    let plays = |seats| {
        let out = Desk::new().typing(&format!("play {DUEL} {seats}"), "joker:white:red\nsave -\n").done();
        out.contains("\n\n5. joker:white:red")
    };
    assert!(plays("--seat all"));
    assert!(plays("--seat white --bot random"));
    assert!(!plays("--seat red --bot random"));
}

#[test]
fn the_tables_own_stand_in_plays_on_for_somebody_who_resigns_and_they_come_last() {
    let game = format!("play chinese-checkers --set players=3 --set max-rounds=3 --seat red=Ada --bot random {QUICK}");
    let out = Desk::new().typing(&game, "resign\nresign\n").done();
    assert_has(&out, &["level:5 plays on as red", "Red wins", "A bot finished as Red", "3. Red"]);
    let desk = Desk::new();
    desk.typing(&format!("{game} --out game.pgn"), "resign\nresign\n").done();
    assert_has(&desk.run("replay game.pgn").done(), &["level:5 for Ada v random v random"]);
}

#[test]
fn undo_takes_a_resignation_back() {
    let out = Desk::new().typing("play barragoon --seat all", "d2-d4\nresign\nundo\nc8-c6\nsave -\n").done();
    assert_has(&out, &["White wins: Brown resigned", "The game goes on", "[Result \"*\"]\n\n1. d2-d4 c8-c6"]);
}
