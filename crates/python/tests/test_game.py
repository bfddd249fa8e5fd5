import copy
import pickle
import random
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest
from helpers import DUEL

import parlour


def play_at_random(game, actions, seed=0):
    choose = random.Random(seed).choice
    while game.to_act and len(game.actions) < actions:
        game.play(choose(game.legal()))
    return game


def test_the_public_names_are_the_promised_ones():
    def public(thing):
        return [name for name in dir(thing) if not name.startswith("_")]

    assert public(parlour) == parlour.__all__
    assert public(parlour.Bot(1)) == ["analyse", "choose"]
    batch = ["copy", "final_game", "final_observation", "game", "label", "observe", "reset", "sample", "seats", "step"]
    assert public(parlour.BatchEnv("barragoon", 1)) == batch
    assert parlour.Step._fields == ("observation", "mask", "seat", "rewards", "ended")


def test_a_pickled_game_names_no_private_module():
    assert b"parlour._" not in pickle.dumps(parlour.Game("barragoon"))


def test_copies_and_pickles_go_on_exactly_as_the_original_and_apart_from_it(table):
    game = play_at_random(parlour.Game(table[0], **table[1]), 9)
    twins = [game.copy(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    play_at_random(game, 10_000)
    for twin in twins:
        assert twin.actions == game.actions[:9]
        assert play_at_random(twin, 10_000).record() == game.record()
    assert game.result is not None
    assert sum(game.rewards.values()) == pytest.approx(0, abs=1e-6)


def test_positions_records_and_numbers_round_trip(table):
    game = play_at_random(parlour.Game(table[0], seed=1, **table[1]), 9)
    assert parlour.Game(game.name, position=game.position, **game.options).legal() == game.legal()
    assert parlour.Game.from_record(game.record()).position == game.position
    assert [game.decode(game.encode(action)) for action in game.legal()] == game.legal()
    assert game.mask().sum() == len(game.legal())


def test_a_record_keeps_what_people_wrote_in_it(tmp_path):
    text = '[Game "barragoon"]\n[White "Zoë"]\n\nd2d5 {bold} (d2-d4) c8-c6\n'
    (tmp_path / "two.pgn").write_text(text * 2, encoding="utf-16")
    game, _ = parlour.read_records(tmp_path / "two.pgn")
    game.undo()
    game.play("e8-e7")
    assert game.tags == {"White": "Zoë"}
    assert game.record(Brown='"Bo"').endswith('[Brown "\\"Bo\\""]\n[Result "*"]\n\n1. d2-d5 {bold} (d2-d4) e8-e7 *\n')


def test_a_resigned_game_is_over():
    game = parlour.Game.from_record('[Game "barragoon"] [Termination "resignation"] [Result "brown"] d2-d5')
    game = pickle.loads(pickle.dumps(game))
    game.undo(0)
    assert not game.mask("brown").any()
    assert parlour.Bot(1).analyse(game, "brown") == []
    assert (game.to_act, game.legal(), game.result, game.rewards) == (None, [], "brown", {"white": -1, "brown": 1})
    assert (game.places, game.status) == ({"white": 2, "brown": 1}, "Brown wins: White resigned")
    with pytest.raises(ValueError, match="the game is over"):
        game.play("c8-c6")
    with pytest.raises(ValueError, match="the game is over"):
        game.encode("c8-c6", "brown")
    with pytest.raises(ValueError, match="the game is over"):
        game.decode(0, "brown")


def test_a_sample_of_a_resigned_game_is_over_too():
    record = parlour.Game("kings-duel", seed=1).record()
    game = parlour.Game.from_record(record.replace('[Result "*"]', '[Result "red"] [Termination "resignation"]'))
    twin = game.sample("red", seed=2)
    assert (twin.to_act, twin.result, twin.view("red")) == (None, "red", game.view("red"))
    assert pickle.loads(pickle.dumps(twin)).result == "red"


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: parlour.Game("baragon"), "did you mean barragoon"),
        (lambda: parlour.Game("barragoon", setpu="open"), "did you mean setup"),
        (lambda: parlour.Game("chinese-checkers", players=5), "players=5"),
        (lambda: parlour.Game("barragoon", position="white=9z9"), "position"),
        (lambda: parlour.Game("barragoon", seed=-1), "seed must be from 0"),
        (lambda: parlour.Game("barragoon").play("d2-d6"), "a 3-tile moves 2 or 3 squares, not 4"),
        (lambda: parlour.Game("barragoon").play("c8-c6", "brown"), "that is for white to play"),
        (lambda: parlour.Game("barragoon").view("red"), "there is no seat"),
        (lambda: parlour.Game("barragoon").decode(10**30), "must be from 0"),
        (lambda: parlour.Game("barragoon").decode(10**6), "not the number of an action"),
        (lambda: parlour.Game("barragoon").undo(), "actions must be from 0 to 0"),
        (lambda: parlour.Game("barragoon").record(Result="white"), "cannot be added as a tag"),
        (lambda: parlour.Game.from_record('[Game "barragoon"]\nd2-d9'), "line 2: d2-d9"),
        (lambda: parlour.Game.from_record(""), "0 records"),
        (lambda: parlour.env("kings-duel", seed=1), "takes its seed in reset"),
        (lambda: parlour.BatchEnv("barragoon", 1, opponent=1, seat=""), "there is no seat"),
        (lambda: parlour.Bot(9), "there is no bot"),
        (lambda: parlour.Bot("ugi:sh"), "there is no bot"),
        (lambda: parlour.Bot(seconds=float("nan")), "seconds must be above 0"),
        (lambda: parlour.Bot("baseline:nobody").choose(parlour.Game("barragoon")), "there is no bot"),
    ],
)
def test_bad_input_is_a_value_error_with_its_reason(call, reason):
    with pytest.raises(ValueError, match=reason):
        call()


def test_nothing_shown_to_a_seat_depends_on_another_hand():
    def shown(game):
        game.play("f6xf7:9")
        looks = [game.view("red"), game.events("red"), game.picture("red"), game.diagram("red"), game._repr_svg_()]
        return [*looks, game.observation("red").tolist(), game.sample("red", seed=1).position]

    assert shown(parlour.Game("kings-duel", position=DUEL.format("24X"))) == shown(
        parlour.Game("kings-duel", position=DUEL.format("QKK"))
    )


def test_a_picture_is_svg_that_changes_with_the_board(table):
    game = parlour.Game(table[0], seed=1, **table[1])
    before = game._repr_svg_()
    after = play_at_random(game, 10_000)._repr_svg_()
    assert before != after
    assert ElementTree.fromstring(after).attrib["aria-label"] == game.status


def test_a_game_that_nobody_has_drawn_says_so_and_shows_as_text(monkeypatch):
    monkeypatch.setattr(parlour.Game, "name", "ludo")
    game = parlour.Game("barragoon")
    with pytest.raises(ValueError, match=r"ludo has no picture.*use diagram"):
        game.picture()
    assert game._repr_svg_() is None


def test_a_seeded_bot_repeats_and_survives_pickling(table):
    game, bot = parlour.Game(table[0], seed=1, **table[1]), parlour.Bot(8, nodes=3000, seed=1)
    twin = pickle.loads(pickle.dumps(bot))
    lines = bot.analyse(game)
    assert lines == twin.analyse(game)
    assert len({line.actions[0] for line in lines} & set(game.legal())) == 3


def test_other_threads_run_while_a_bot_thinks():
    game, bot = parlour.Game("chinese-checkers"), parlour.Bot(8, nodes=400_000)
    order, may_run = [], threading.Event()
    thread = threading.Thread(target=lambda: (may_run.wait(), order.append("other")))
    thread.start()
    interval = sys.getswitchinterval()
    # With no switch forced, the other thread can run only where the lock is released.
    sys.setswitchinterval(1000)
    try:
        may_run.set()
        for _ in range(100):
            if not order:
                bot.analyse(game)
        order.append("bot")
    finally:
        sys.setswitchinterval(interval)
        thread.join()
    assert order == ["other", "bot"]


def test_records_may_be_read_on_from_another_thread(tmp_path):
    (tmp_path / "two.pgn").write_text('[Game "barragoon"]\nd2-d5\n' * 2)
    games = parlour.read_records(tmp_path / "two.pgn")
    next(games)
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(next, games).result().actions == ["d2-d5"]
