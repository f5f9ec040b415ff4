"""Environments for reinforcement learning, with Gymnasium's interface."""

from __future__ import annotations

import importlib
import importlib.util
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from .match import Bots, Rules, request_for
from .project import Project

Planes = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Info = dict[str, Any]


def gymnasium() -> Any:
    return importlib.import_module("gymnasium")


# Gymnasium's wrappers accept only its own subclasses. Without it, all but the spaces still works.
if TYPE_CHECKING or importlib.util.find_spec("gymnasium") is None:
    EnvBase = object
    VectorEnvBase = object
    VECTOR_METADATA: Info = {}
else:
    EnvBase = gymnasium().Env
    VectorEnvBase = gymnasium().vector.VectorEnv
    VECTOR_METADATA = {"autoreset_mode": gymnasium().vector.AutoresetMode.NEXT_STEP}


class VectorEnv(VectorEnvBase):
    """Many matches at once. Each seat of yours in each match has one row in every array.

    A match that has ended starts again at the next step, which ignores its actions.
    """

    metadata = VECTOR_METADATA

    def __init__(self, game: str, map: str | Project | None = None, *, count: int,
                 seed: int | None = None, bots: Bots | None = None, rules: Rules | None = None,
                 threads: int = 1) -> None:
        """Prepares `count` matches. The other arguments are those of Match."""
        self._native = _native.VectorEnv(*request_for(
            map, game=game, seed=seed, bots=bots, rules=rules, count=count, threads=threads))
        names, height, width, self.action_count = self._native.shape()
        self.plane_names = tuple(names)
        self.observation_shape = (len(names), height, width)
        self.num_envs = self._native.agent_count()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        """Starts every match again, from `seed` onwards or else with the seeds that come next."""
        if options:
            raise _native.Error(f"reset takes no options, but was given {list(options)}")
        arrays = self._new_arrays()
        self._native.reset(seed, arrays)
        planes, masks, _, _, scores = arrays
        return planes, self._info(masks, scores)

    def step(self, actions: ArrayLike) -> tuple[Planes, NDArray[np.float32], Flags, Flags, Info]:
        """Returns the planes, the rewards, which matches ended, no truncations, and the info."""
        given = np.asarray(actions)
        if given.dtype.kind not in "iu":
            raise TypeError(f"expected whole numbers as actions, found {given.dtype}")
        if given.shape != (self.num_envs,):
            raise _native.Error(
                f"expected actions of shape {(self.num_envs,)}, found {given.shape}")
        arrays = self._new_arrays()
        self._native.step(given.astype(np.int64), arrays)
        planes, masks, rewards, ended, scores = arrays
        return planes, rewards, ended, np.zeros(self.num_envs, np.bool_), self._info(masks, scores)

    def close(self, **_: object) -> None:
        """There is nothing to release but what the garbage collector does."""
        self.closed = True

    @cached_property
    def single_observation_space(self) -> Any:
        return gymnasium().spaces.Box(0, 255, self.observation_shape, np.uint8)

    @cached_property
    def single_action_space(self) -> Any:
        return gymnasium().spaces.Discrete(self.action_count)

    @cached_property
    def observation_space(self) -> Any:
        return gymnasium().vector.utils.batch_space(self.single_observation_space, self.num_envs)

    @cached_property
    def action_space(self) -> Any:
        return gymnasium().vector.utils.batch_space(self.single_action_space, self.num_envs)

    def _new_arrays(self) -> tuple[NDArray[Any], ...]:
        """Each step has its own, so that the caller may keep them."""
        rows = self.num_envs
        return (np.empty((rows, *self.observation_shape), np.uint8),
                np.empty((rows, self.action_count), np.int8), np.empty(rows, np.float32),
                np.empty(rows, np.bool_), np.empty(rows, np.int64))

    def _info(self, masks: NDArray[Any], scores: NDArray[Any]) -> Info:
        # Gymnasium wants to be told, under _KEY, which rows have each key.
        all_rows = np.ones(self.num_envs, np.bool_)
        return {"action_mask": masks, "_action_mask": all_rows, "score": scores, "_score": all_rows}


class Env(EnvBase):
    """One match after another, with one seat of yours."""

    def __init__(self, game: str, map: str | Project | None = None, *, seed: int | None = None,
                 bots: Bots | None = None, rules: Rules | None = None) -> None:
        """The arguments are those of Match."""
        self._vector = VectorEnv(game, map, count=1, seed=seed, bots=bots, rules=rules)
        if self._vector.num_envs != 1:
            raise _native.Error("an Env has one seat of yours; for more, use a VectorEnv")
        self.plane_names = self._vector.plane_names

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        planes, info = self._vector.reset(seed=seed, options=options)
        if seed is not None:
            self.np_random = np.random.default_rng(seed)
        return planes[0], self._first_row(info)

    def step(self, action: int | np.integer[Any]) -> tuple[Planes, float, bool, bool, Info]:
        planes, rewards, ended, _, info = self._vector.step(np.array([action]))
        return planes[0], float(rewards[0]), bool(ended[0]), False, self._first_row(info)

    def close(self) -> None:
        self._vector.close()

    @cached_property
    def observation_space(self) -> Any:
        return self._vector.single_observation_space

    @cached_property
    def action_space(self) -> Any:
        return self._vector.single_action_space

    @staticmethod
    def _first_row(info: Info) -> Info:
        return {"action_mask": info["action_mask"][0], "score": int(info["score"][0])}
