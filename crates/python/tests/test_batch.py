import multiprocessing

import numpy as np
import pytest
from helpers import play_on, same

import parlour


def run(env, steps):
    return [env.reset(), *play_on(env, steps)]


@pytest.mark.parametrize("opponent", [None, 1])
def test_a_seed_gives_the_same_games_on_any_number_of_threads(table, opponent):
    one, two = (parlour.BatchEnv(table[0], 6, opponent=opponent, seed=1, threads=n, **table[1]) for n in (1, 2))
    assert same(run(one, 30), run(two, 30))


def test_games_end_with_rewards_that_sum_to_zero_and_start_again(table):
    steps = run(parlour.BatchEnv(table[0], 16, seed=1, **table[1]), 300)
    rewards, ended = np.concatenate([step.rewards for step in steps]), np.concatenate([step.ended for step in steps])
    assert ended.sum() >= 16
    assert not rewards[~ended].any()
    assert np.allclose(rewards.sum(1), 0, atol=1e-6)
    assert all(step.mask.any(1).all() for step in steps)


@pytest.mark.parametrize("name", ["chinese-checkers", "barragoon"])
def test_a_batch_plays_the_same_game_as_the_core(name):
    env, game = parlour.BatchEnv(name, 1, seed=1), parlour.Game(name)
    step = env.reset()
    while game.to_act:
        assert env.seats[step.seat[0]] == game.to_act
        assert np.array_equal(step.observation[0], game.observation())
        assert np.array_equal(step.mask[0], game.mask())
        actions = env.sample()
        game.play(game.decode(actions[0]))
        step = env.step(actions)
    assert step.ended[0]
    assert step.rewards[0].tolist() == list(game.rewards.values())


def test_against_bots_the_caller_keeps_its_seat_and_random_play_loses():
    env = parlour.BatchEnv("chinese-checkers", 6, opponent=2, seed=1, players=3, max_rounds=10)
    steps = run(env, 10)
    assert all(step.seat.tolist() == [0, 1, 2, 0, 1, 2] for step in steps)
    assert steps[-1].ended.all()
    assert (steps[-1].rewards[np.arange(6), steps[-1].seat] == -0.5).all()
    assert parlour.BatchEnv("barragoon", 2, opponent="random", seat="brown").reset().seat.tolist() == [1, 1]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda actions: [*actions[:2], 6], r"game 2 of the batch: 6 \(b1-g1\): a 4-tile moves"),
        (lambda actions: [*actions[:2], -1], "game 2 of the batch: -1 is not the number of an action"),
        (lambda actions: actions[:2], "2 actions were given for 3 games"),
        (lambda actions: actions / 1, "must be 3 whole numbers"),
    ],
)
def test_one_bad_action_changes_no_game(spoil, reason):
    env, twin = (parlour.BatchEnv("barragoon", 3, seed=1) for _ in range(2))
    assert same([env.reset()], [twin.reset()])
    actions = env.sample()
    with pytest.raises(ValueError, match=reason):
        env.step(spoil(actions))
    assert same([env.step(actions)], [twin.step(actions)])


@pytest.mark.filterwarnings("ignore:.*multi-threaded.*fork")
def test_a_forked_child_goes_on_with_its_parents_games():
    env, forking = parlour.BatchEnv("barragoon", 8, seed=1, threads=2), multiprocessing.get_context("fork")
    env.reset()
    reader, writer = forking.Pipe()
    child = forking.Process(target=lambda: writer.send(env.step(env.sample())), daemon=True)
    child.start()
    # The limit only keeps a failure from hanging.
    assert reader.poll(60)
    assert same([reader.recv()], [env.step(env.sample())])
