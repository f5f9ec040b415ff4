#!/usr/bin/env python3
"""A bot for Hypersonic that knows no rules: it tries plans on the forward model.

It keeps its best plan from turn to turn, and improves it by random changes. In the model the
built-in bot `normal` stands in for its rivals.

Try it: botarena run hypersonic --bot 'exec:python3 look_ahead.py' --bot normal \
            --matches 200 --out night
"""

import random

import tilewright

HORIZON = 16  # Turns in a plan.
FUSE = 8      # A plan drops no bomb that it would not see explode.
TRIALS = 100  # Plans tried in each turn.
DISCOUNT = 0.93

# What these are worth, in boxes.
DEATH = -100.0
WIN = 10.0
ITEM = 0.6
ENOUGH_ITEMS = 12

# An action is a number: 0 stays, 1 to 4 step, and 5 more drops a bomb first.
MOVES = 5
BOMB = 5

chance = random.Random(1)
plan = [0] * HORIZON


def value_of(actions: list[int], match: tilewright.Match, seat: int) -> float:
    """Plays the plan on a clone. Boxes count for more, and a death for worse, the sooner it is."""
    match = match.clone()
    value, score = 0.0, match.score(seat)
    for turn, action in enumerate(actions):
        match.act(seat, action)
        match.step()
        if not match.awaits(seat):
            return value + DEATH * DISCOUNT**turn
        before, score = score, match.score(seat)
        value += (score - before) * DISCOUNT**turn
        if match.finished:
            return value + (WIN if match.result()["players"][seat - 1]["rank"] == 1 else 0)
    stats = match.result()["players"][seat - 1]["stats"]
    return value + ITEM * min(int(stats["items"]), ENOUGH_ITEMS)


def changed(actions: list[int]) -> list[int]:
    """Replaces a stretch of the plan with a random walk that tends to go straight."""
    actions = actions.copy()
    start = chance.randrange(HORIZON) if chance.random() < 0.6 else 0
    move = chance.randrange(MOVES)
    for turn in range(start, min(start + chance.choice([1, 3, HORIZON]), HORIZON)):
        move = move if chance.random() < 0.4 else chance.randrange(MOVES)
        actions[turn] = move + BOMB * (turn < HORIZON - FUSE and chance.random() < 0.3)
    return actions


def decide(match: tilewright.Match, seat: int) -> int:
    global plan
    plan = plan[1:] + [0]
    best = value_of(plan, match, seat)
    for _ in range(TRIALS):
        trial = changed(plan)
        value = value_of(trial, match, seat)
        if value >= best:
            plan, best = trial, value
    return plan[0]


if __name__ == "__main__":
    tilewright.serve_match(decide, others="normal")
