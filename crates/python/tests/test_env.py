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
