"""One match of any game, stepped from turn to turn."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Optional, Union

import numpy as np
from numpy.typing import NDArray

from . import _native
from .project import Project

Document = dict[str, Any]
Action = Union[Document, int, "np.integer[Any]"]
Bots = Sequence[Optional[str]]
Rules = Mapping[str, Any]


def request_for(map: str | Project | None,
                **members: object) -> tuple[dict[str, object], _native.Project | None]:
    """The arguments from which the extension makes a match."""
    if isinstance(map, Project):
        return members, map._native
    return {"map": map, **members}, None


class Match:
    """Seats count from 1. Observations and actions are those of tilewright-protocol(7)."""

    __slots__ = ("_native",)

    def __init__(self, game: str, map: str | Project | None = None, *, seed: int | None = None,
                 bots: Bots | None = None, rules: Rules | None = None) -> None:
        """Starts a match on a project, or on the built-in map of that name.

        `bots` names a built-in bot for each seat, or has None for a seat of yours. By default the
        first seat is yours, and the game's usual bot has the others.
        """
        self._native = _native.Match(
            *request_for(map, game=game, seed=seed, bots=bots, rules=rules))

    @staticmethod
    def _around(native: _native.Match) -> Match:
        match = object.__new__(Match)
        match._native = native
        return match

    def clone(self) -> Match:
        """A copy, with the built-in bots' memories, that plays on just as this match would."""
        return Match._around(self._native.clone())

    def __copy__(self) -> Match:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Match:
        return self.clone()

    def reset(self, seed: int | None = None) -> None:
        """Starts again, with the same seed unless another is given."""
        self._native.reset(seed)

    def act(self, seat: int, action: Action) -> None:
        """Gives the action of one of your seats: one of the protocol's, or the number of one."""
        self._native.act(seat, action)

    def step(self) -> None:
        """Plays on to the next turn, or to the end."""
        self._native.step()

    @property
    def finished(self) -> bool:
        return self._native.finished()

    @property
    def tick(self) -> int:
        return self._native.tick()

    @property
    def seats(self) -> int:
        """How many seats there are."""
        return self._native.seats()

    @property
    def seed(self) -> int:
        return self._native.seed()

    @property
    def map(self) -> Project:
        """A copy of the map as it was before the first turn."""
        return Project(self._native.map())

    @property
    def rules(self) -> Document:
        """All the rules in force."""
        return self._native.rules()

    def awaits(self, seat: int) -> bool:
        """Whether the seat is in play, and so has something to decide."""
        return self._native.awaits(seat)

    def score(self, seat: int) -> int:
        """The points that the seat has earned so far."""
        return self._native.score(seat)

    def briefing(self, seat: int) -> Document:
        """What a bot in this seat is told before its first turn."""
        return self._native.briefing(seat)

    def observe(self, seat: int) -> Document:
        """What a bot in this seat is told now. Of the map, that is what changed since last time."""
        return self._native.observe(seat)

    def planes(self, seat: int) -> NDArray[np.uint8]:
        """What the seat sees, as VectorEnv shows it: by plane, row and column."""
        _, height, width, _ = self._native.shape()
        return np.frombuffer(self._native.planes(seat), np.uint8).reshape(-1, height, width)

    def action_mask(self, seat: int) -> NDArray[np.int8]:
        """For each numbered action, 0 if some part of it can have no effect now, and else 1."""
        return np.frombuffer(self._native.mask(seat), np.int8)

    def numbered_action(self, seat: int, number: int | np.integer[Any]) -> Document:
        """The protocol's action for which a number now stands."""
        return self._native.numbered_action(seat, number)

    def result(self) -> Document:
        """The result as simbattle writes it, if the match ended now."""
        return self._native.result()

    def replay(self) -> Document:
        """The replay of a finished match. Saved as JSON, it is a file for render and simbattle."""
        return self._native.replay()


class ForwardModel:
    """Makes matches from what an outside bot is told, so that it can look ahead."""

    def __init__(self, game: str, briefing: Document, *, bots: Bots, rules: Rules | None = None,
                 seed: int = 0) -> None:
        """`bots` says who plays each seat in the matches that it makes, as for Match."""
        request, _ = request_for(None, game=game, seed=seed, bots=bots, rules=rules)
        self._native = _native.Match.briefed(request, briefing)

    def update(self, observation: Document, tick: int) -> Match:
        """Returns a new match in the observed state. It must be given every observation in turn."""
        self._native.adopt(observation, tick)
        return Match._around(self._native.clone())
