import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import parlour

# PettingZoo advises against these unless an environment is on its own list of board games, which all do the same.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
    "ignore:We recommend agents to be named",
    "ignore:Action mask numpy array is all zeros",
)


def test_pettingzoos_api_test(table):
    api_test(parlour.env(table[0], **table[1]), num_cycles=200)


def test_pettingzoos_seed_test(table):
    seed_test(lambda: parlour.env(table[0], **table[1]), num_cycles=100)


def test_pettingzoos_render_test(table):
    render_test(lambda render_mode=None: parlour.env(table[0], render_mode=render_mode, **table[1]))


def test_each_agent_collects_its_reward_once(table):
    env, totals = parlour.env(table[0], **table[1]), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        observation, reward, ended, _, _ = env.last()
        totals[agent] = totals.get(agent, 0) + reward
        env.step(None if ended else np.flatnonzero(observation["action_mask"])[-1])
    assert env.game.result is not None
    assert totals == env.game.rewards


def test_an_illegal_action_gets_the_rule_and_changes_nothing():
    env = parlour.env("barragoon")
    env.reset()
    with pytest.raises(ValueError, match=r"6 \(b1-g1\): a 4-tile moves 3 or 4 squares"):
        env.step(6)
    assert (env.agent_selection, env.game.actions) == ("white", [])


def test_an_environment_pickles_mid_game():
    env = parlour.env("kings-duel")
    env.reset(seed=2)
    twin = pickle.loads(pickle.dumps(env))
    for each in (env, twin):
        each.step(each.game.encode("e2-f6"))
    assert twin.game.position == env.game.position


def test_a_reset_starts_from_the_position_that_it_is_given_and_the_next_does_not():
    env, position = parlour.env("barragoon"), "white=3d2 brown=2d5 barragoons=a5:x turn=brown"
    env.reset(options={"position": position})
    assert (env.agent_selection, env.game.position) == ("brown", parlour.Game("barragoon", position=position).position)
    env.reset()
    assert env.game.position == parlour.Game("barragoon").position
    with pytest.raises(ValueError, match="position"):
        env.reset(options={"position": "nonsense"})


def test_the_state_has_every_seats_observation(table):
    env = parlour.env(table[0], **table[1])
    env.reset(seed=1)
    assert env.state_space.contains(env.state())
    assert env.state().tolist() == [number for seat in env.agents for number in env.observe(seat)["observation"]]
