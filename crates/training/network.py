"""The network of `crates/bots/src/network` in floating point: fitting it, and writing it as integers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray

BATCH = 2048
LEARNING_RATE = 4e-3
DECAY = 0.3
ONE = 1024
"""A hidden unit that is fully on, as an integer."""
SIXTEENTHS = 16
"""An output weight of one point, as an integer."""
LARGEST_PIECE = 0.6
"""Bounds a piece's weights, so that no board's sum can leave 16 bits."""

Weights = dict[str, jax.Array]


@dataclass(frozen=True)
class Shape:
    """What `tune GAME shape` prints."""

    width: int
    counts: int
    pieces: int
    scale: float
    turned: list[int]
    mirrored: list[int]


class Batch(NamedTuple):
    targets: NDArray[np.float32]
    points: NDArray[np.float32]
    counts: NDArray[np.float32]
    boards: NDArray[np.uint8]


class Samples:
    """What `tune GAME samples` writes. The last fiftieth, which is whole games, is held out."""

    def __init__(self, shape: Shape, numbers: NDArray[np.int16]) -> None:
        self.shape, rows = shape, numbers.reshape(-1, 2 + shape.counts + shape.pieces)
        self.taught, self.held_out = np.split(rows, [len(rows) * 49 // 50])
        counts = rows[:: 1 + len(rows) // 100_000, 2 : 2 + shape.counts]
        self.mean, self.spread = counts.mean(axis=0), counts.std(axis=0) + 0.5
        self.mirror = np.array([*shape.mirrored, -1])

    def batch(self, rows: NDArray[np.int16], mirrored: bool = False) -> Batch:
        counts, pieces = np.split(rows[:, 2:], [self.shape.counts], axis=1)
        boards = np.zeros((len(rows), len(self.mirror)), np.uint8)
        np.put_along_axis(boards, self.mirror[pieces] if mirrored else pieces, 1, axis=1)
        targets, scaled = rows[:, 0] / np.float32(32767), ((counts - self.mean) / self.spread).astype(np.float32)
        return Batch(targets.astype(np.float32), rows[:, 1].astype(np.float32), scaled, boards[:, :-1])


def first_weights(shape: Shape) -> Weights:
    keys = jax.random.split(jax.random.key(0), 3)
    return {
        "counts": 0.3 / shape.counts**0.5 * jax.random.normal(keys[0], (shape.counts, shape.width)),
        "biases": jnp.full((2, shape.width), 0.3),
        "outputs": 0.02 * jax.random.normal(keys[1], (2, shape.width)),
        "pieces": 0.02 * jax.random.normal(keys[2], (len(shape.turned), shape.width)),
    }


def loss(weights: Weights, shape: Shape, batch: Batch) -> jax.Array:
    """The mean squared error of the chances."""
    both = jnp.concatenate([weights["pieces"], weights["pieces"][np.array(shape.turned)]], axis=1)
    counted = jnp.pad(batch.counts @ weights["counts"], ((0, 0), (0, shape.width)))
    hidden = jnp.clip(batch.boards.astype(jnp.float32) @ both + counted + weights["biases"].ravel(), 0, 1) ** 2
    chances = jax.nn.sigmoid(batch.points / shape.scale + hidden @ weights["outputs"].ravel())
    return jnp.mean((chances - batch.targets) ** 2)


def quantised(weights: Weights, samples: Samples) -> bytes:
    """The network's file. The counts' scaling goes into their weights and the mover's biases."""
    counts = np.round(ONE * np.asarray(weights["counts"]) / samples.spread[:, None])
    biases = ONE * np.array(weights["biases"])
    biases[0] -= samples.mean @ counts
    outputs = SIXTEENTHS * samples.shape.scale * np.asarray(weights["outputs"])
    rows = np.round(np.concatenate([counts, biases, outputs, ONE * np.asarray(weights["pieces"])]))
    if np.abs(rows).max() >= 2**15 or 4 * ONE * max(outputs.clip(min=0).sum(), -outputs.clip(max=0).sum()) >= 2**31:
        raise OverflowError("the weights have grown too large for the bot's integers")
    return rows.astype("<i2").tobytes()


def fit(shape: Shape, samples: Samples, epochs: int) -> bytes:
    """Trains a network from nothing, and returns its file."""
    batches = len(samples.taught) // BATCH
    schedule = optax.warmup_cosine_decay_schedule(0.0, LEARNING_RATE, epochs * batches // 30, epochs * batches)
    optimiser = optax.adamw(schedule, weight_decay=DECAY)

    @jax.jit
    def step(weights: Weights, state: optax.OptState, batch: Batch) -> tuple[Weights, optax.OptState]:
        updates, state = optimiser.update(jax.grad(loss)(weights, shape, batch), state, weights)
        weights = jax.tree.map(jnp.add, weights, updates)
        return {**weights, "pieces": jnp.clip(weights["pieces"], -LARGEST_PIECE, LARGEST_PIECE)}, state

    weights, rng, held_out = first_weights(shape), np.random.default_rng(0), samples.batch(samples.held_out)
    state, by_hand = optimiser.init(weights), loss(jax.tree.map(jnp.zeros_like, weights), shape, held_out)
    for epoch in range(epochs):
        for number, rows in enumerate(rng.permutation(len(samples.taught))[: batches * BATCH].reshape(-1, BATCH)):
            weights, state = step(weights, state, samples.batch(samples.taught[rows], mirrored=number % 2 == 1))
        share = loss(weights, shape, held_out) / by_hand
        print(f"epoch {epoch + 1}: held-out error {share:.1%} of the hand-written evaluation's", flush=True)
    return quantised(weights, samples)
