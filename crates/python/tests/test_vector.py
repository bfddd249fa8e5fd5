"""The native vector environment, held to Gymnasium's own."""

import _thread
import copy
import pickle
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from helpers import CAPTURE, IDS, first_legal

import parlour

WIN = parlour.Game("barragoon", position=CAPTURE).encode("a1xa3")


def make(name, count=3, **arguments):
    return gymnasium.make_vec(f"parlour/{IDS[name]}-v0", count, **arguments)


def at_random(masks, random):
    return (masks * random.uniform(1, 2, masks.shape)).argmax(1)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    ("name", "arguments"),
    [("barragoon", {"seat": "brown", "quiet_turns": 10}), ("chinese-checkers", {"seat": "red", "max_rounds": 6})],
)
def test_it_gives_all_that_gymnasiums_own_vector_of_single_environments_gives(name, arguments, mode):
    arguments = {"opponent": first_legal, **arguments}
    native, random, endings, illegal = make(name, autoreset_mode=mode, **arguments), np.random.default_rng(1), 0, 0
    plain = make(name, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **arguments)
    assert not isinstance(native, gymnasium.vector.SyncVectorEnv)
    assert (native.observation_space, native.action_space) == (plain.observation_space, plain.action_space)
    assert native.metadata == plain.metadata
    assert data_equivalence(native.reset(seed=1), plain.reset(seed=1), exact=True)
    for turn in range(120):
        assert np.array_equal(native.action_masks(), plain.call("action_masks"))
        actions = at_random(native.action_masks(), random)
        if turn % 25 == 24:
            actions[1] = [-1, 6, 9999, native.action_masks()[1].argmin()][turn // 25]
        step = native.step(actions)
        assert data_equivalence(step, plain.step(actions), exact=True)
        endings, illegal = endings + step[2].sum(), illegal + ("illegal" in step[4].get("final_info", step[4]))
        if mode is AutoresetMode.DISABLED and step[2].any():
            ours, theirs = (env.reset(options={"reset_mask": step[2]}) for env in (native, plain))
            assert np.array_equal(ours[0], theirs[0])
    assert endings > illegal + 3 > 4


def test_each_row_is_its_seats_view_and_gets_its_seats_reward(table):
    envs, random = make(table[0], opponent="random", **table[1]), np.random.default_rng(1)
    envs.reset(seed=1)
    ended_as = []
    while len(ended_as) < 8:
        observations, rewards, ended, truncated, _ = envs.step(at_random(envs.action_masks(), random))
        assert observations in envs.observation_space
        assert not truncated.any()
        for index, seat in enumerate(envs.seat):
            game = envs.game(index)
            assert np.array_equal(observations[index], game.observation(seat))
            assert (rewards[index], ended[index]) == (game.rewards[seat], game.to_act is None)
            ended_as += [seat] * int(ended[index])
    assert len(set(ended_as)) > 1


def test_seeds_and_pickles_repeat():
    def run(envs):
        return [envs.step(envs.action_masks().argmax(1))[:3] for _ in range(30)]

    envs, twin = (make("kings-duel", opponent=parlour.Bot(1), max_rounds=5, threads=threads) for threads in (1, 2))
    first = envs.reset(seed=7)
    assert data_equivalence(first, twin.reset(seed=[7, 8, 9]))
    assert not data_equivalence(first, make("kings-duel", max_rounds=5).reset(seed=8))
    assert data_equivalence(run(envs), run(twin))
    thawed = pickle.loads(pickle.dumps(envs))
    assert data_equivalence([*run(envs), envs.reset()], [*run(thawed), thawed.reset()])


def test_a_resets_position_holds_for_one_game_and_the_environments_for_all():
    once, always = make("barragoon", 2, seat="white"), make("barragoon", 2, seat="white", position=CAPTURE)
    once.reset(options={"position": CAPTURE})
    always.reset()
    for envs, position in ((once, None), (always, CAPTURE)):
        assert envs.step([WIN, WIN])[1].tolist() == [1, 1]
        envs.step([0, 0])
        assert envs.game(1).position == parlour.Game("barragoon", position=position).position
    once.reset(options={"position": [None, CAPTURE]})
    assert ["[Position " in once.game(index).record() for index in range(2)] == [False, True]


def test_gymnasiums_wrapper_counts_its_episodes_and_it_renders_each():
    envs = RecordEpisodeStatistics(make("barragoon", 2, seat="white", position=CAPTURE, render_mode="ansi"))
    envs.reset(seed=1)
    assert envs.render() == (str(parlour.Game("barragoon", position=CAPTURE)),) * 2
    episode = envs.step(np.array([WIN, 0]))[4]["episode"]
    assert (episode["r"].tolist(), episode["l"].tolist()) == ([1, -1], [1, 1])


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda envs: envs.step([1, 2]), "2 actions were given for 3 games"),
        (lambda envs: envs.step([0.5] * 3), "must be 3 whole numbers"),
        (lambda envs: envs.reset(seed=[1]), "1 seeds were given for 3 games"),
        (lambda envs: envs.reset(options={"reset_mask": [0, 1]}), "reset_mask must be 3 booleans"),
        (lambda envs: envs.reset(options={"position": [None, None, "x"]}), "game 2 of the batch: position"),
        (lambda envs: envs.reset(options={"position": CAPTURE}), "ends the game before you have an action"),
    ],
)
def test_bad_input_changes_nothing(call, reason):
    envs, twin = (make("barragoon", seat="brown", opponent=parlour.Bot(8, nodes=200)) for _ in range(2))
    assert data_equivalence(envs.reset(seed=1), twin.reset(seed=1))
    with pytest.raises(ValueError, match=reason):
        call(envs)
    assert data_equivalence(*(env.step(env.action_masks().argmax(1)) for env in (envs, twin)))


def test_it_says_when_it_needs_a_reset():
    envs = make("barragoon", 1, seat="white", position=CAPTURE, autoreset_mode="Disabled")
    with pytest.raises(ValueError, match="call reset first"):
        envs.step([WIN])
    envs.reset()
    envs.step([WIN])
    with pytest.raises(ValueError, match="game 0 is over: call reset"):
        envs.step([WIN])


def interrupted(call):
    threading.Timer(0.05, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        call()


def test_ctrl_c_changes_no_game_and_ends_a_labelling():
    opponent = parlour.Bot(8, seconds=0.5)
    envs = gymnasium.make_vec("parlour/KingsDuel-v0", num_envs=2, opponent=opponent, seat="red", threads=1)
    envs.reset(seed=1)
    # The opponent has nothing to answer until the second action.
    envs.step(envs.action_masks().argmax(1))
    position = envs.game(0).position
    interrupted(lambda: envs.step(envs.action_masks().argmax(1)))
    assert envs.game(0).position == position
    batch = parlour.BatchEnv("kings-duel", 4, seed=1, threads=1)
    batch.reset()
    interrupted(lambda: batch.label(parlour.Bot(8, seconds=600)))


def test_a_shallow_copy_has_games_of_its_own():
    envs = gymnasium.make_vec("parlour/Barragoon-v0", num_envs=2, opponent="random")
    envs.reset(seed=np.arange(2))
    position, twin = envs.game(0).position, copy.copy(envs)
    twin.step(twin.action_masks().argmax(1))
    assert envs.game(0).position == position != twin.game(0).position


def test_a_slip_is_refused_with_its_mend():
    with pytest.raises(ValueError, match="use 'position'"):
        gymnasium.make_vec("parlour/Barragoon-v0").reset(options={"positions": [None]})
    with pytest.raises(ValueError, match="vectorization_mode"):
        gymnasium.make_vec("parlour/Barragoon-v0", max_episode_steps=5)
    with pytest.raises(ValueError, match="such as 'white'"):
        gymnasium.make_vec("parlour/Barragoon-v0", seat=0)
