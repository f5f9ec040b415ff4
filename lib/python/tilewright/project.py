"""Maps and boards: the documents that the tools pass through pipes."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native


class Project:
    """A map or a board. str() gives its document as one line, as the tools write it."""

    def __init__(self, native: _native.Project) -> None:
        """Make one with read, read_all, parse or generate."""
        if not isinstance(native, _native.Project):
            raise TypeError("make a Project with Project.read, read_all, parse or generate")
        self._native = native

    @staticmethod
    def read_all(path: str | os.PathLike[str] = "-") -> Iterator[Project]:
        """Yields the maps of a file, or of standard input, in any format that the tools read."""
        reader = _native.Reader([os.fsencode(path)])
        while (native := reader.next()) is not None:
            yield Project(native)

    @staticmethod
    def read(path: str | os.PathLike[str] = "-") -> Project:
        """Reads a file that holds one map."""
        projects = Project.read_all(path)
        first = next(projects, None)
        if first is None or next(projects, None) is not None:
            raise _native.Error(f"{path}: expected exactly one map; use read_all for any number")
        return first

    @staticmethod
    def parse(text: str) -> Project:
        """Reads the text of one map."""
        return Project(_native.Project(text))

    @staticmethod
    def generate(recipe: str | os.PathLike[str], /, *, seed: int | None = None,
                 **parameters: object) -> Project:
        """Runs a recipe, or a script's file, with values for its parameters."""
        assignments = [f"{name}={value}" for name, value in parameters.items()]
        return Project(_native.Project.generate(os.fsencode(recipe), assignments, seed))

    def edit(self, script: str, *, seed: int | None = None) -> None:
        """Runs the text of a script on this project. If that fails, nothing is changed."""
        self._native.edit(script, seed)

    def write(self, path: str | os.PathLike[str]) -> None:
        """Writes the document to a file, which appears whole or not at all."""
        self._native.write(os.fsencode(path))

    def copy(self) -> Project:
        return Project(self._native.copy())

    def __str__(self) -> str:
        return self._native.text()

    def __reduce__(self) -> tuple[object, ...]:
        return Project.parse, (str(self),)

    @property
    def name(self) -> str:
        return self._native.name

    @property
    def areas(self) -> list[str]:
        """The names of the areas. Where a method is given no area, it takes the first."""
        return self._native.areas()

    def layers(self, area: str | None = None) -> list[str]:
        return self._native.layers(area)

    def on_board(self, area: str | None = None) -> NDArray[np.bool_]:
        """Which places of a layer's array are tiles. On a rectangle, all are."""
        shape, places = self._layout(area)
        mask = np.zeros(shape, np.bool_)
        mask.flat[places] = True
        return mask

    def layer(self, name: str = "terrain", area: str | None = None) -> NDArray[Any]:
        """A copy of a layer, by row and column. No value is "", or 0 in a layer of numbers."""
        shape, places = self._layout(area)
        values, codes = self._native.layer(area, name)
        # NumPy's own strings have a fixed length, and would cut a longer value short.
        table = np.array(values, object if isinstance(values[0], str) else np.int64)
        array = np.full(shape, values[0], table.dtype)
        array.flat[places] = table[np.frombuffer(codes, np.uint16)]
        return array

    def set_layer(self, name: str, values: ArrayLike, area: str | None = None) -> None:
        """Replaces or adds a layer, from an array of strings or of whole numbers."""
        shape, places = self._layout(area)
        array = np.asarray(values)
        if array.shape != shape:
            raise _native.Error(f"expected an array of shape {shape}, found {array.shape}")
        indices: dict[object, int] = {}
        choices = [indices.setdefault(value, len(indices)) for value in array.flat[places].tolist()]
        distinct = [None if value == "" else value for value in indices]
        self._native.set_layer(area, name, distinct, np.array(choices, np.int32))

    def _layout(self, area: str | None) -> tuple[tuple[int, int], NDArray[np.int32]]:
        rows, columns, places = self._native.layout(area)
        return (rows, columns), np.frombuffer(places, np.int32)
