"""Trains a small Chinese Checkers agent with NumPy alone, and scores it against `random` and `level:1`.

The agent is a table: a preference for each move's two holes, on the board as its own seat sees it. It learns by
REINFORCE in self-play. Winning is too rare at first to learn from, so the reward is the rows that a move gains.
"""

import argparse
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import parlour

GAME = "chinese-checkers"
HOLES = 121
ROWS = np.repeat(np.arange(17), [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1])
GAMES_AT_ONCE = 256
ROUNDS = 60
DISCOUNT = 0.9

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]


class Choices(NamedTuple):
    """The legal moves of every game end to end, with the one chosen in each game."""

    game: Indices
    number: Indices
    start: Indices
    end: Indices
    chance: Floats
    chosen: Indices


class Agent:
    """A move's logit is the worth of its last hole, less that of its first, plus a term for the pair."""

    def __init__(self, seed: int) -> None:
        self.worth = np.zeros(HOLES)
        self.pair = np.zeros((HOLES, HOLES))
        self.random = np.random.default_rng(seed)

    def choose(self, step: parlour.Step, temperature: float = 1.0) -> Choices:
        """Samples a legal move in each game."""
        game, number = np.divmod(np.flatnonzero(step.mask), step.mask.shape[1])
        pieces = np.nonzero(step.observation[:, :HOLES])[1].reshape(-1, 10)
        # The number after the last move's is `pass`; it is only ever the sole choice, so any logit does for it.
        start, end = pieces[game, np.minimum(number // HOLES, 9)], number % HOLES
        logit = (self.worth[end] - self.worth[start] + self.pair[start, end]) / temperature
        first = np.flatnonzero(np.diff(game, prepend=-1))
        weight = np.exp(logit - np.maximum.reduceat(logit, first)[game])
        chance = weight / np.add.reduceat(weight, first)[game]
        chosen = np.searchsorted(np.cumsum(chance), np.arange(len(first)) + self.random.random(len(first)))
        return Choices(game, number, start, end, chance, np.clip(chosen, first, np.append(first[1:], len(game)) - 1))

    def learn(self, turns: list[Choices], advantages: Floats, rate: float) -> None:
        """One step up the policy gradient, scaled by how often each weight was in play."""
        gradient, use = np.zeros(HOLES * HOLES), np.zeros(HOLES * HOLES)
        for turn, advantage in zip(turns, advantages, strict=True):
            slope = -turn.chance
            slope[turn.chosen] += 1
            pairs = turn.start * HOLES + turn.end
            gradient += np.bincount(pairs, slope * advantage[turn.game], HOLES * HOLES)
            use += np.bincount(pairs, turn.chance * (1 - turn.chance), HOLES * HOLES)
        pair, pair_use = gradient.reshape(HOLES, HOLES), use.reshape(HOLES, HOLES)
        self.pair += rate * pair / (pair_use + 20)
        self.worth += rate * (pair.sum(0) - pair.sum(1)) / (pair_use.sum(0) + pair_use.sum(1) + 20)


def train(agent: Agent, updates: int, seed: int) -> Iterator[float]:
    """Yields after each update the rows that a move gained on average."""
    env = parlour.BatchEnv(GAME, GAMES_AT_ONCE, seed=seed, max_rounds=ROUNDS)
    for _ in range(updates):
        step, turns, playing = env.reset(), [], [np.ones(GAMES_AT_ONCE, np.bool_)]
        for _ in range(2 * ROUNDS):
            turns.append(agent.choose(step))
            step = env.step(turns[-1].number[turns[-1].chosen])
            playing.append(playing[-1] & ~step.ended)
        live = np.array(playing[:-1])
        gains = np.array([ROWS[turn.end[turn.chosen]] - ROWS[turn.start[turn.chosen]] for turn in turns]) * live
        returns = gains.astype(np.float64)
        for index in reversed(range(len(turns) - 2)):  # A seat's next turn is two on.
            returns[index] += DISCOUNT * returns[index + 2]
        advantages = (returns - returns.mean(1, keepdims=True)) / (returns.std(1, keepdims=True) + 1e-6)
        agent.learn(turns, advantages * live, rate=0.5)
        yield float(gains.sum() / live.sum())


def score(agent: Agent, opponent: str, games: int, seed: int) -> tuple[float, float]:
    """The agent's share of the points over `games` games, half from each seat, and its 95% margin."""
    env = parlour.BatchEnv(GAME, games, opponent=opponent, seed=seed)
    step, shares = env.reset(), np.full(games, np.nan)
    while np.isnan(shares).any():
        choices = agent.choose(step, temperature=0.3)
        step = env.step(choices.number[choices.chosen])
        first_ending = step.ended & np.isnan(shares)
        shares[first_ending] = (step.rewards[np.arange(games), step.seat][first_ending] + 1) / 2
    return float(shares.mean()), float(1.96 * shares.std() / np.sqrt(games))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=300, help="each is 256 games of self-play")
    parser.add_argument("--games", type=int, default=400, help="games against each opponent")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    agent = Agent(arguments.seed)
    for update, gain in enumerate(train(agent, arguments.updates, arguments.seed), 1):
        if update % 20 == 0:
            print(f"update {update}: {gain:.2f} rows a move", flush=True)
    for opponent in ("random", "level:1"):
        share, margin = score(agent, opponent, arguments.games, arguments.seed)
        print(f"against {opponent}: {share:.1%} +/- {margin:.1%}")


if __name__ == "__main__":
    main()
