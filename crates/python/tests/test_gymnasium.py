import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from helpers import IDS, first_legal

import parlour


def make(table, **arguments):
    return gymnasium.make(f"parlour/{IDS[table[0]]}-v0", **arguments, **table[1])


def test_gymnasiums_checker(table):
    check_env(make(table, opponent="level:1").unwrapped)


def test_a_masked_agent_plays_to_the_end_and_gets_its_seats_reward(table):
    env, ended, rewards = make(table, opponent="random"), False, []
    _, info = env.reset(seed=1)
    env.action_space.seed(1)
    while not ended:
        assert info["action_mask"].tolist() == env.get_wrapper_attr("action_masks")().tolist()
        _, reward, ended, _, info = env.step(env.action_space.sample(info["action_mask"]))
        rewards.append(reward)
    assert rewards == [0] * (len(rewards) - 1) + [env.unwrapped.game.rewards[env.unwrapped.seat]]
    assert "illegal" not in info


def test_an_illegal_action_loses_and_says_why():
    env = gymnasium.make("parlour/Barragoon-v0", seat="white")
    env.reset()
    _, reward, ended, _, info = env.step(6)
    assert (reward, ended, info["action_mask"].any()) == (-1, True, False)
    assert "a 4-tile moves 3 or 4 squares" in info["illegal"]
    with pytest.raises(ValueError, match="call reset"):
        env.step(6)


def test_a_reset_starts_from_a_position_and_the_bot_plays_first():
    game = parlour.Game("barragoon")
    game.play("d2-d4")
    env = gymnasium.make("parlour/Barragoon-v0", seat="white")
    env.reset(seed=1, options={"position": game.position})
    assert env.unwrapped.game.actions[0] in game.legal()


def test_the_opponent_may_be_a_bot_or_a_function():
    for opponent, reply in ((parlour.Bot(8, nodes=200), "a1xa3"), (first_legal, "a1-b1")):
        env = gymnasium.make("parlour/Barragoon-v0", seat="brown", opponent=opponent)
        env.reset(seed=1, options={"position": "white=2a1 brown=2a3,2g9 barragoons= turn=white"})
        assert env.unwrapped.game.actions[0] == reply
