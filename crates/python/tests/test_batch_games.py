"""A batch's games one by one: where they start, what they leave behind, and copies of them."""

import copy
import pickle

import numpy as np
import pytest
from helpers import CAPTURE, first_legal, play_on, same

import parlour


def middle_game(table, seed):
    env = parlour.BatchEnv(table[0], 1, seed=seed, **table[1])
    env.reset()
    play_on(env, 7)
    return parlour.Game(table[0], position=env.game(0).position, **table[1])


def test_each_game_starts_from_its_own_position(table):
    games, env = [middle_game(table, seed) for seed in (1, 2)], parlour.BatchEnv(table[0], 3, seed=1, **table[1])
    step = env.reset(positions=[games[0].position, None, games[1].position])
    for index, game in zip((0, 2), games, strict=True):
        assert env.game(index).position == game.position
        assert np.array_equal(step.observation[index], game.observation())
        assert np.array_equal(step.mask[index], game.mask())
    assert ["[Position " in env.game(index).record() for index in range(3)] == [True, False, True]


def test_a_finished_position_is_refused():
    env = parlour.BatchEnv("chinese-checkers", 1, max_rounds=1)
    env.reset()
    play_on(env, 2)
    with pytest.raises(ValueError, match="game 0 of the batch: position: the game is over"):
        env.reset(positions=[env.final_game(0).position])


def test_a_game_restarts_from_its_position_until_the_next_reset():
    env, game = parlour.BatchEnv("barragoon", 1), parlour.Game("barragoon", position=CAPTURE)
    first = env.reset(positions=[CAPTURE])
    step = env.step([game.encode("a1xa3")])
    assert (step.ended.tolist(), step.rewards.tolist()) == ([True], [[1, -1]])
    assert np.array_equal(step.observation, first.observation)
    assert (env.final_game(0).actions, env.final_game(0).result) == (["a1xa3"], "white")
    env.reset()
    assert env.game(0).position == parlour.Game("barragoon").position


@pytest.mark.parametrize(
    ("positions", "reason"),
    [
        ([None], "1 positions were given for 2 games"),
        (CAPTURE, "must be a list with one for each game, not str"),
        ([None, parlour.Game("barragoon")], "position 1 must be text.*not Game"),
        ([None, "white=2z1"], "game 1 of the batch: position: "),
        ([None, CAPTURE], "game 1 of the batch: position: the opponent ends the game before you have an action"),
    ],
)
def test_a_refused_reset_changes_nothing(positions, reason):
    env, twin = (parlour.BatchEnv("barragoon", 2, opponent=parlour.Bot(8, nodes=200), seed=1) for _ in range(2))
    assert same([env.reset(), *play_on(env, 2)], [twin.reset(), *play_on(twin, 2)])
    with pytest.raises(ValueError, match=reason):
        env.reset(seed=5, positions=positions)
    assert same([*play_on(env, 2), env.reset()], [*play_on(twin, 2), twin.reset()])


@pytest.mark.parametrize("opponent", [None, "random", first_legal])
def test_an_ended_game_leaves_its_record_and_its_final_observation(table, opponent):
    env, endings = parlour.BatchEnv(table[0], 3, opponent=opponent, seed=1, **table[1]), 0
    step = env.reset()
    while endings < 6:
        actions, before = env.sample(), step
        step = env.step(actions)
        for index in np.flatnonzero(step.ended):
            game = parlour.Game.from_record(env.final_game(index).record())
            assert list(game.rewards.values()) == step.rewards[index].tolist()
            assert np.array_equal(env.final_observation(index), game.observation(env.seats[before.seat[index]]))
            assert np.array_equal(env.game(index).observation(), step.observation[index])
            endings += 1


def test_a_game_taken_from_a_batch_draws_the_same_cards_and_is_apart_from_it():
    env = parlour.BatchEnv("kings-duel", 2, seed=1)
    env.reset()
    play_on(env, 5)
    game = env.game(1)
    for _ in range(40):
        actions = env.sample()
        game.play(game.decode(actions[1]))
        assert env.game(1).actions == game.actions[:-1]
        env.step(actions)
    assert env.game(1).record() == game.record()


@pytest.mark.parametrize("opponent", [None, parlour.Bot(1), first_legal])
def test_copies_and_pickles_go_on_identically_and_apart(table, opponent):
    env = parlour.BatchEnv(table[0], 2, opponent=opponent, seed=1, **table[1])
    env.reset(positions=[middle_game(table, 1).position, None])
    while not (step := env.step(env.sample())).ended[0]:
        pass
    twins = [env.copy(), copy.copy(env), copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    record, expected = env.final_game(0).record(), [*play_on(env, 25), env.reset()]
    for twin in twins:
        assert same([twin.observe()[:3]], [step[:3]])
        assert twin.final_game(0).record() == record
        assert same([*play_on(twin, 25), twin.reset()], expected)


def test_a_batch_can_be_pickled_before_its_first_reset():
    env = parlour.BatchEnv("kings-duel", 2)
    assert same([pickle.loads(pickle.dumps(env)).reset(), env.copy().reset()], [env.reset()] * 2)


def test_asking_for_a_game_that_is_not_there_says_why():
    env = parlour.BatchEnv("barragoon", 2)
    with pytest.raises(ValueError, match="call reset first"):
        env.game(0)
    env.reset()
    with pytest.raises(ValueError, match="index must be from 0 to 1, not 2"):
        env.game(2)
    for ask in (env.final_game, env.final_observation):
        with pytest.raises(ValueError, match="game 1 of the batch has not ended"):
            ask(1)
