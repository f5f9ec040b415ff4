"""mapgen rts, checked from its output alone by code that shares nothing with the generator."""

import collections
import json

import pytest

TERRAINS = {"dirt", "forest", "stump", "rock", "tunnel", "water", "jet", "base", "armory", "hut"}


class Map:
    """Sets of tiles are big integers, a bit to a tile, with a spare bit after each row."""

    def __init__(self, project):
        self.project = project
        self.layers = project["areas"][0]["layers"]
        self.stride = len(self.layers["terrain"]["rows"][0]) + 1
        self.open = self.where("terrain", {"dirt", "stump", "tunnel"})
        seats = sorted(self.layers["start"]["tiles"].items(), key=lambda start: int(start[1]))
        places = [map(int, tile.split("_")[1:]) for tile, _ in seats]
        self.starts = [1 << row * self.stride + column for row, column in places]

    def where(self, name, values):
        layer = self.layers.get(name, {"key": {}, "rows": ["0"]})
        bits = {ord(symbol): "01"[value in values] for symbol, value in layer["key"].items()}
        return int(" ".join(layer["rows"]).translate({**bits, ord(" "): "0"})[::-1], 2)

    def values(self, name):
        layer = self.layers[name]
        return [[layer["key"][symbol] for symbol in row] for row in layer["rows"]]

    def grown(self, tiles):
        return tiles | tiles << 1 | tiles >> 1 | tiles << self.stride | tiles >> self.stride

    def walks(self, start):
        """All that is within 0, 1, 2, ... steps."""
        before = 0
        while start != before:
            yield start
            before, start = start, self.grown(start) & self.open

    def steps(self, start, goal):
        return next(count for count, tiles in enumerate(self.walks(start)) if tiles & goal)

    def corners_of_squares(self, tiles, side):
        for shift in (1, self.stride):
            for _ in range(side - 1):
                tiles &= tiles >> shift
        return tiles


def maps(sh, flags):
    return (Map(json.loads(line)) for line in sh(f"mapgen rts {flags}").splitlines())


def check_reach(land, players):
    reached = collections.deque(land.walks(land.starts[0]), maxlen=1).pop()
    beside = land.grown(reached)
    huts = land.where("terrain", {"hut"})
    bases = land.where("terrain", {"base"})
    assert len(land.starts) == players
    assert all(start & reached and land.grown(start) & bases for start in land.starts)
    assert (bases.bit_count(), huts.bit_count()) == (33 * players, 4 * players)
    assert huts & beside == huts
    assert beside & land.where("wood", range(1, 6))
    assert reached & land.where("virelium", range(1, 11))
    assert land.corners_of_squares(reached, 4)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_ten_thousand_maps_leave_nothing_out_of_reach(sh, players):
    seed = 10_000 * players
    for flags, count in [("--size small", 1000), ("--size small --symmetry none", 500),
                         ("--size medium", 500), ("--size large", 300), ("--size 48x72", 195),
                         ("--size 255", 5)]:
        for land in maps(sh, f"{flags} --players {players} --seed {seed} --count {count}"):
            check_reach(land, players)
            seed += 1
    assert seed == 10_000 * players + 2500


@pytest.mark.parametrize("flags, turn", [
    ("--players 2", lambda rows: [row[::-1] for row in rows[::-1]]),
    ("--players 2 --symmetry mirror", lambda rows: [row[::-1] for row in rows]),
    ("--players 4", lambda rows: [list(row) for row in zip(*rows[::-1])]),
    ("--players 4 --symmetry mirror", lambda rows: [row[::-1] for row in rows]),
    ("--players 4 --symmetry mirror", lambda rows: rows[::-1]),
])
@pytest.mark.parametrize("size", ["small", "75"])
def test_symmetry_is_exact(sh, flags, turn, size):
    for land in maps(sh, f"{flags} --size {size} --seed 1 --count 25"):
        for layer in ("terrain", "wood", "virelium"):
            assert turn(land.values(layer)) == land.values(layer)


@pytest.mark.parametrize("flags", ["--players 2 --symmetry none", "--players 3", "--players 4"])
def test_the_stored_distances_are_true_and_even(sh, flags):
    for land in maps(sh, f"{flags} --size small --seed 1 --count 40"):
        measures = land.project["measures"]["starts"]
        for start, stored in zip(land.starts, measures, strict=True):
            goals = {"wood": land.grown(land.where("terrain", {"forest"})),
                     "virelium": land.where("virelium", range(1, 11)),
                     "hut": land.grown(land.where("terrain", {"hut"})),
                     "opponent": sum(land.starts) - start}
            for name, goal in goals.items():
                assert stored[f"{name}_steps"] == land.steps(start, goal)
        for name, slack, ratio in [("wood_steps", 4, 1), ("virelium_steps", 4, 1),
                                   ("opponent_steps", 6, 1.25), ("hut_steps", 6, 1.25),
                                   ("wood", 10, 1.15), ("virelium", 10, 1.15)]:
            values = [stored[name] for stored in measures]
            assert max(values) <= max(min(values) + slack, min(values) * ratio)


@pytest.mark.parametrize("size", ["small", "large"])
def test_small_maps_are_as_dense_as_large_ones(sh, size):
    counts = collections.Counter()
    for land in maps(sh, f"--size {size} --seed 1 --count 30"):
        counts.update(terrain for row in land.values("terrain") for terrain in row)
    shares = {terrain: 100 * count / counts.total() for terrain, count in counts.items()}
    assert shares["rock"] == pytest.approx(15, abs=1.5)
    assert shares["forest"] == pytest.approx(11, abs=1.5)
    assert shares["water"] == pytest.approx(14, abs=2)


def test_the_flat_view_has_terrains_amounts_and_starts(sh):
    tiles = sh.documents("mapgen rts --size small --players 2 --seed 1 | migrate --to tiles")
    assert {tile["terrain"] for tile in tiles} == TERRAINS - {"tunnel", "armory"}
    assert {tile.get("wood") for tile in tiles if tile["terrain"] == "forest"} == {1, 2, 3, 4, 5}
    assert {tile["virelium"] for tile in tiles if "virelium" in tile} <= set(range(1, 11))
    assert sorted((tile["start"], tile["terrain"]) for tile in tiles if "start" in tile) == [
        (1, "dirt"), (2, "dirt")]


@pytest.mark.parametrize("flags, gone", [
    ("--rock 0", {"rock"}), ("--ocean 0 --rivers 0 --lakes 0", {"water"}), ("--jets 0", {"jet"}),
    ("--forest 0", {"forest", "stump"}), ("--huts 0", {"hut"}), ("--no-bases", {"base"})])
def test_each_feature_can_be_switched_off(sh, flags, gone):
    land, = maps(sh, f"{flags} --seed 1")
    assert set(land.layers["terrain"]["key"].values()) == TERRAINS - {"tunnel", "armory"} - gone


def test_the_largest_and_smallest_maps_are_made(sh):
    for size, players in [(1024, 4), (32, 1), (32, 2), (40, 4)]:
        land, = maps(sh, f"--size {size} --players {players} --seed 1")
        check_reach(land, players)


@pytest.mark.parametrize("flags, status, words", [
    ("--size 1025", 2, "from 32 to 1024"),
    ("--size smal", 2, 'did you mean "small"?'),
    ("--players 3 --symmetry mirror", 2, "needs 2 or 4 players"),
    ("--players 4 --size 64x96 --symmetry rotation", 2, "needs a square map"),
    ("--rock 60 --ocean 40", 2, "would cover 113%"),
    ("--size 32 --huts 100", 1, "no room for the huts"),
])
def test_impossible_settings_are_errors(sh, flags, status, words):
    assert words in sh.error(f"mapgen rts --seed 1 {flags}", status=status)
