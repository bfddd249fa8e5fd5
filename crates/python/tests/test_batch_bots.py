"""A batch's opponents, and its labels."""

import numpy as np
import pytest
from helpers import CAPTURE, DUEL, first_legal, play_on, same

import parlour


def test_a_bot_as_opponent_keeps_its_budget():
    def replies(opponent):
        env = parlour.BatchEnv("barragoon", 4, opponent=opponent, seed=1)
        return [env.reset(), *play_on(env, 8)]

    assert same(replies(parlour.Bot(2)), replies("level:2"))
    assert not same(replies(parlour.Bot(8, nodes=1)), replies(parlour.Bot(8, nodes=3000)))


def test_a_function_is_shown_its_own_seats_and_nothing_else(table):
    shown = []

    def opponent(observations, masks):
        assert observations.base is None
        shown.extend(zip(observations.tolist(), masks.tolist(), strict=True))
        return first_legal(observations, masks)

    env = parlour.BatchEnv(table[0], 1, opponent=opponent, seed=1, **table[1])
    env.reset()
    while len(shown) < 5:
        assert env.step(env.sample()).seat[0] == 0
    game, expected = env.game(0), []
    while game.actions:
        action = game.actions[-1]
        game.undo()
        if game.to_act != env.seats[0]:
            expected.insert(0, (game.observation().tolist(), game.mask().tolist()))
            assert game.encode(action) == game.mask().argmax()
    assert shown == expected


def test_a_function_is_asked_about_all_its_games_at_once():
    sizes = []
    env = parlour.BatchEnv("chinese-checkers", 6, opponent=lambda _, masks: sizes.append(len(masks)) or masks.argmax(1))
    env.reset()
    play_on(env, 2)
    assert sizes == [3, 6, 6]


@pytest.mark.parametrize(
    ("fault", "error", "reason"),
    [
        (lambda masks: masks.argmin(1), ValueError, "the opponent's action in game 0 of the batch: "),
        (lambda masks: masks.argmax(1)[1:], ValueError, "the opponent gave 2 actions for 3 observations"),
        (lambda masks: None, ValueError, "the opponent's actions must be 3 whole numbers"),
        (lambda masks: 1 / 0, ZeroDivisionError, "division"),
    ],
)
def test_a_function_that_fails_changes_no_game(fault, error, reason):
    faults = []

    def opponent(observations, masks):
        return faults.pop()(masks) if faults else masks.argmax(1)

    env = parlour.BatchEnv("chinese-checkers", 3, opponent=opponent, seed=1)
    env.reset()
    twin, actions = env.copy(), env.sample()
    faults.append(fault)
    with pytest.raises(error, match=reason):
        env.step(actions)
    assert same([env.step(actions)], [twin.step(actions)])


def test_a_function_that_ends_every_game_at_once_is_refused():
    win = parlour.Game("barragoon", position=CAPTURE).encode("a1xa3")
    env = parlour.BatchEnv("barragoon", 1, opponent=lambda observations, masks: [win], seat="brown")
    with pytest.raises(ValueError, match="ends the game before you have an action"):
        env.reset(positions=[CAPTURE])


def test_a_label_is_the_bots_action_and_its_chance():
    env = parlour.BatchEnv("barragoon", 2, seed=1)
    env.reset(positions=[CAPTURE, None])
    labels = env.label(parlour.Bot(8, nodes=2000))
    assert env.game(0).decode(labels.actions[0]) == "a1xa3"
    assert labels.chances[0] == 1
    assert 0.2 < labels.chances[1] < 0.8


def test_labels_are_legal_repeat_on_any_number_of_threads_and_change_no_game(table):
    one, two, unasked = (parlour.BatchEnv(table[0], 4, seed=1, threads=n, **table[1]) for n in (1, 2, 1))
    for env in (one, two, unasked):
        env.reset()
        play_on(env, 9)
    labels = one.label(parlour.Bot(2, seed=1))
    assert same([labels], [two.label(parlour.Bot(2, seed=1))])
    assert same([one.step(labels.actions), *play_on(one, 9)], [unasked.step(labels.actions), *play_on(unasked, 9)])


def test_a_label_knows_what_its_seat_has_seen_with_or_without_an_opponent():
    against = parlour.BatchEnv("kings-duel", 1, opponent="random", seed=1)
    alone = parlour.BatchEnv("kings-duel", 1, seed=1)
    against.reset()
    play_on(against, 25)
    alone.reset()
    for action in against.game(0).actions:
        alone.step([alone.game(0).encode(action)])
    assert same(*[[env.label(parlour.Bot(8, nodes=2000, seed=1))] for env in (against, alone)])


def test_neither_a_label_nor_an_opponent_depends_on_another_hand():
    def reds_choices(whites_hand):
        positions, bot = [DUEL.format(whites_hand)] * 8, parlour.Bot(8, nodes=2000, seed=1)
        labelled = parlour.BatchEnv("kings-duel", 8, seed=1)
        against = parlour.BatchEnv("kings-duel", 8, opponent=bot, seat="white", seed=1)
        labelled.reset(positions=positions)
        against.reset(positions=positions)
        return [*labelled.label(bot), [against.game(index).actions[0] for index in range(8)]]

    assert same([reds_choices("234")], [reds_choices("QKK")])


def test_a_bot_that_the_game_lacks_is_refused():
    env = parlour.BatchEnv("barragoon", 1)
    env.reset()
    for call in (
        lambda: env.label("baseline:gredy"),
        lambda: parlour.BatchEnv("barragoon", 1, opponent="baseline:gredy"),
    ):
        with pytest.raises(ValueError, match="greedy"):
            call()


def test_playing_a_bots_labels_beats_random():
    env, rewards = parlour.BatchEnv("barragoon", 8, opponent="random", seed=1), []
    step, bot = env.reset(), parlour.Bot(4, seed=1)
    while len(rewards) < 8:
        step = env.step(env.label(bot).actions)
        rewards.extend(step.rewards[np.arange(8), step.seat][step.ended])
    assert set(rewards) == {1}
