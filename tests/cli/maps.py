"""Generated maps as plain sets, to check them without the code that made them."""

import json
import math


class Board:
    """The tiles of a layout, by number, with their neighbours."""

    def __init__(self, sh, project):
        self.tiles = sh.documents("migrate -q --to tiles", json.dumps(project))
        self.numbers = {tile["id"]: number for number, tile in enumerate(self.tiles)}
        self.beside = [[self.numbers[other] for other in tile["neighbors"]] for tile in self.tiles]
        self.all = set(range(len(self.tiles)))
        self.sides = max(map(len, self.beside))
        self.rim = {tile for tile in self.all if len(self.beside[tile]) < self.sides}
        self.points = [complex(tile["x"], tile["y"]) for tile in self.tiles]

    def steps(self, sources, over=None):
        """The steps to each tile that can be reached."""
        over = self.all if over is None else over
        found = dict.fromkeys(sources, 0)
        queue = list(found)
        for tile in queue:
            for other in self.beside[tile]:
                if other not in found and other in over:
                    found[other] = found[tile] + 1
                    queue.append(other)
        return found

    def parts(self, tiles):
        left, parts = set(tiles), []
        while left:
            parts.append(set(self.steps([min(left)], left)))
            left -= parts[-1]
        return parts

    def touching(self, tiles):
        """The pairs of these tiles that share a side."""
        return [(tile, other) for tile in tiles for other in self.beside[tile]
                if tile < other and other in tiles]

    def images(self, move):
        """Each tile's image, where `move` takes a complex offset from the board's middle."""
        middle = sum(self.points) / len(self.points)
        return [min(self.all, key=lambda tile: abs(self.points[tile] - middle - target))
                for target in (move(point - middle) for point in self.points)]

    def across(self, tile, side):
        """The neighbour on a side. An inner tile of the same form tells which way that lies."""
        def ways(number):
            return [self.points[other] - self.points[number] for other in self.beside[number]]

        def is_same(first, second):
            return math.isclose(abs(first - second), 0, abs_tol=1e-3)

        if tile not in self.rim:
            return self.beside[tile][side]
        model = next(ways(other) for other in self.all - self.rim
                     if any(is_same(way, ways(tile)[0]) for way in ways(other)))
        return next(other for other, way in zip(self.beside[tile], ways(tile))
                    if is_same(way, model[side]))


class Map:
    def __init__(self, board, project):
        self.board = board
        self.project = project
        self.layers = {name: self.read(layer)
                       for name, layer in project["areas"][0]["layers"].items()}
        self.terrain = self.layers["terrain"]

    def read(self, layer):
        if "tiles" in layer:
            return {self.board.numbers[name]: value for name, value in layer["tiles"].items()}
        key, text = layer["key"], "".join(layer["rows"])
        width = len(next(iter(key)))
        symbols = text if width == 1 else [text[at:at + width] for at in range(0, len(text), width)]
        return {tile: value for tile, value in enumerate(map(key.get, symbols)) if value}

    def having(self, layer, *values):
        """The tiles that have one of the values, or without those any value."""
        return {tile for tile, value in self.layers.get(layer, {}).items()
                if not values or value in values}

    def only(self, layer, value):
        (tile,) = self.having(layer, value)
        return tile

    def links(self, kind):
        """For each tile that a line of this kind runs through, the tiles that it leads to."""
        links = {}
        for line in self.project["areas"][0].get("lines", []):
            if line["kind"] == kind:
                tile = self.board.numbers[line["tile"]]
                other = self.board.across(tile, line["side"])
                links.setdefault(tile, set()).add(other)
                links.setdefault(other, set()).add(tile)
        return links


def follow(links, start, may_step=lambda tile, other: True):
    """All that the links lead to."""
    found = [start]
    for tile in found:
        found += [other for other in links.get(tile, ())
                  if other not in found and may_step(tile, other)]
    return set(found)


def generate(sh, command, stdin=""):
    """The maps that a command writes, which must have one layout."""
    projects = sh.documents(command, stdin)
    board = Board(sh, projects[0])
    return [Map(board, project) for project in projects]
