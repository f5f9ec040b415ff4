"""Each function here makes a program an exec: bot, and returns when its match is over."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from .match import Action, Document, ForwardModel, Match, Rules
from .protocols import Player, answer_contest, answer_json


def serve(decide: Callable[[Document, Document], Document]) -> None:
    """Plays any game with decide(observation, start), where `start` is the first message."""
    _play(lambda start, observation, tick: decide(observation, start))


def serve_match(decide: Callable[[Match, int], Action], *, others: str | None = None,
                rules: Rules | None = None) -> None:
    """Plays with decide(match, seat), where the match is a forward model.

    In it the built-in bot `others` has the other seats; without one, they are yours too. `rules`
    are for a game whose protocol does not tell them.
    """
    model: ForwardModel | None = None

    def player(start: Document, observation: Document, tick: int) -> Document:
        nonlocal model
        if model is None:
            bots = [None if seat == start["seat"] else others
                    for seat in range(1, start["seats"] + 1)]
            model = ForwardModel(start["game"], start["briefing"], bots=bots,
                                 rules=start["rules"] or rules)
        match = model.update(observation, tick)
        action = decide(match.clone(), start["seat"])
        return action if isinstance(action, dict) else match.numbered_action(start["seat"], action)

    _play(player)


def serve_planes(decide: Callable[[NDArray[np.uint8], NDArray[np.int8]], Action], *,
                 rules: Rules | None = None) -> None:
    """Plays with decide(planes, action_mask), which sees what a row of a VectorEnv shows."""
    serve_match(lambda match, seat: decide(match.planes(seat), match.action_mask(seat)),
                rules=rules)


def _play(player: Player) -> None:
    output = sys.stdout
    first = input()
    answer = answer_json if first.startswith("{") else answer_contest
    # Whatever the bot prints would be taken for an answer.
    with contextlib.redirect_stdout(sys.stderr):
        for line in answer(first, sys.stdin, player):
            print(line, file=output, flush=True)
