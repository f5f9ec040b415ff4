#!/usr/bin/env python3
"""Trains a bomber policy by reinforcement learning, with nothing but NumPy, and then plays it.

The policy is a small network that sees the tiles round its bomber. It learns by advantage
actor-critic against the bot `random`. A win comes long after the moves that earned it, so the
policy also loses a little for each turn that it spends where a bomb will reach.

Try it: python3 train.py learn policy.npz [UPDATES]
        botarena run bomber --bot 'exec:python3 train.py play policy.npz' --bot random \
            --matches 200 --out night
"""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

import tilewright

Array = NDArray[Any]
Weights = dict[str, Array]

MATCHES = 256
TURNS = 16  # Played between two updates.
UPDATES = 300
HIDDEN = 64
DISCOUNT = 0.9
LEARNING_RATE = 0.003
DANGER_COST = 0.1
EXPLORATION = 0.01  # The weight of the policy's entropy.

RADIUS = 2
NAMES = tilewright.VectorEnv("bomber", count=1).plane_names
SELF, BLAST = NAMES.index("self"), NAMES.index("blast")
# The planes that the policy sees, each with the value that counts as 1.
SCALES = {"hard": 1, "soft": 1, "bomb": 120, "blast": 120, "flame": 31, "enemy": 1}
SEEN = [NAMES.index(name) for name in SCALES]


def features(planes: Array) -> Array:
    """For each row, a window round the bomber. Beyond the edge, the border repeats."""
    count, _, height, width = planes.shape
    y, x = np.divmod(planes[:, SELF].reshape(count, -1).argmax(1), width)
    around = np.arange(-RADIUS, RADIUS + 1)
    rows = np.clip(y[:, None] + around, 0, height - 1)[:, None, :, None]
    columns = np.clip(x[:, None] + around, 0, width - 1)[:, None, None, :]
    window = planes[np.arange(count)[:, None, None, None], np.c_[SEEN][..., None], rows, columns]
    scales = np.array(list(SCALES.values()), np.float32)[:, None, None]
    scaled: Array = np.minimum(window / scales, 1).reshape(count, -1)
    return scaled


def forward(weights: Weights, seen: Array, masks: Array) -> tuple[Array, Array, Array]:
    """Returns the hidden layer, the chance of each action, and the value of each position."""
    hidden = np.tanh(seen @ weights["hidden"])
    logits = np.where(masks, hidden @ weights["policy"], np.float32(-30))
    odds = np.exp(logits - logits.max(1, keepdims=True))
    return hidden, odds / odds.sum(1, keepdims=True), hidden @ weights["value"]


def gradients(weights: Weights, seen: Array, masks: Array, actions: Array,
              returns: Array) -> Weights:
    """The direction in which the policy earns more and the values err less."""
    hidden, chances, values = forward(weights, seen, masks)
    advantages = returns - values
    surprise = -np.log(chances)
    to_logits = -chances * advantages[:, None]
    to_logits[np.arange(len(actions)), actions] += advantages
    to_logits += EXPLORATION * chances * (surprise - (chances * surprise).sum(1, keepdims=True))
    to_hidden = to_logits @ weights["policy"].T + np.outer(advantages, weights["value"])
    return {"hidden": seen.T @ (to_hidden * (1 - hidden**2)), "policy": hidden.T @ to_logits,
            "value": hidden.T @ advantages}


def learn(updates: int) -> Weights:
    random = np.random.default_rng(1)
    env = tilewright.VectorEnv("bomber", count=MATCHES, bots=[None, "random"], seed=1_000_000)
    planes, info = env.reset()
    shapes = {"hidden": (features(planes).shape[1], HIDDEN), "policy": (HIDDEN, env.action_count),
              "value": (HIDDEN,)}
    weights = {name: random.normal(0, 0.05, shape).astype(np.float32)
               for name, shape in shapes.items()}
    squares = {name: np.zeros_like(array) for name, array in weights.items()}
    outcomes: list[float] = []
    for update in range(1, updates + 1):
        turns, endings = [], []
        for _ in range(TURNS):
            seen, masks = features(planes), info["action_mask"]
            _, chances, _ = forward(weights, seen, masks)
            actions = (np.log(chances) + random.gumbel(size=chances.shape)).argmax(1)
            planes, rewards, ended, _, info = env.step(actions)
            turns.append((seen, masks, actions))
            in_danger = np.logical_and(planes[:, SELF], planes[:, BLAST]).any((1, 2))
            endings.append((rewards - DANGER_COST * in_danger, ended))
            outcomes += rewards[ended].tolist()
        returns = [forward(weights, features(planes), info["action_mask"])[2]]
        for rewards, ended in reversed(endings):
            returns.insert(0, rewards + DISCOUNT * ~ended * returns[0])
        seen, masks, actions = map(np.concatenate, zip(*turns))
        targets = np.concatenate(returns[:-1]).astype(np.float32)
        # RMSProp gives each weight a step of about the same size.
        for name, slope in gradients(weights, seen, masks, actions, targets).items():
            squares[name] += (slope**2 - squares[name]) / min(update, 100)
            weights[name] += LEARNING_RATE * slope / (np.sqrt(squares[name]) + 1e-6)
        if update == 10 or update % 50 == 0:
            print(f"update {update}: won {outcomes.count(1) / len(outcomes):.0%}", flush=True)
            outcomes.clear()
    return weights


def play(weights: Weights) -> None:
    def decide(planes: Array, mask: Array) -> int:
        return int(forward(weights, features(planes[None]), mask[None])[1].argmax())

    tilewright.serve_planes(decide)


if __name__ == "__main__":
    if len(sys.argv) >= 3 and sys.argv[1] == "learn":
        np.savez(sys.argv[2], **learn(int(sys.argv[3]) if len(sys.argv) > 3 else UPDATES))
    elif len(sys.argv) == 3 and sys.argv[1] == "play":
        play(dict(np.load(sys.argv[2])))
    else:
        sys.exit(__doc__)
