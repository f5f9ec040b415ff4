"""What each recipe of `mapgen script` promises, on a thousand seeds."""

import json
from collections import Counter

import pytest

from conftest import IS_SANITIZED, ROOT
from maps import follow, generate

SEEDS = 50 if IS_SANITIZED else 1000
RECIPES = ["caves", "dungeon", "hexcrawl", "maze-arena", "settlers"]
LATTICES = [("square", SEEDS), ("hexagon", 20), ("triangle", 20)]


def maps_of(sh, recipe, count=SEEDS):
    maps = generate(sh, f"mapgen script {recipe} --seed 1 --count {count}")
    assert len({json.dumps(made.project["areas"]) for made in maps}) == count
    return maps


def walkable(made):
    return made.board.all - made.having("terrain", "wall", "water", "lava")


def test_settlers(sh):
    for made in maps_of(sh, "settlers"):
        board, labels = made.board, made.layers["label"]
        land = board.all - board.rim
        assert made.having("terrain", "sea-water") == board.rim
        assert Counter(made.terrain[tile] for tile in land) == {
            "forest": 4, "pasture-grass": 4, "wheat-fields": 4, "hills": 3, "mountains": 3,
            "desert": 1}
        numbers = {tile: int(labels[tile]) for tile in land - made.having("terrain", "desert")}
        assert sorted(numbers.values()) == sorted([2, 12] + [3, 4, 5, 6, 8, 9, 10, 11] * 2)
        assert made.only("terrain", "desert") not in labels
        assert all(numbers[one] != numbers[other] for one, other in board.touching(numbers))
        assert all(made.terrain[one] != made.terrain[other] for one, other in board.touching(land))
        best = made.having("label", "6", "8")
        assert not board.touching(best)
        assert len({made.terrain[tile] for tile in best}) == 4
        harbours = board.rim & set(labels)
        assert sorted(labels[tile][-3:] for tile in harbours) == ["2:1"] * 5 + ["3:1"] * 4
        assert not board.touching(harbours)


@pytest.mark.parametrize("tile, count", LATTICES)
def test_caves(sh, tile, count):
    for made in maps_of(sh, f"caves --set tile={tile}", count):
        floor = walkable(made)
        steps = made.board.steps(made.having("start"), floor)
        assert set(steps) == floor
        assert made.board.rim <= made.having("terrain", "wall")
        assert made.having("object") <= floor
        assert len(floor) > len(made.board.all) / 5
        exit_steps = steps[made.only("object", "exit")]
        assert exit_steps == max(steps.values()) >= 30
        assert made.project["measures"]["required"]["exit_steps"] == exit_steps


@pytest.mark.parametrize("tile, count", LATTICES)
def test_dungeon(sh, tile, count):
    for made in maps_of(sh, f"dungeon --set tile={tile}", count):
        board, floor, start = made.board, walkable(made), made.only("start", "1")
        key, lock, way_out = (made.only("object", name) for name in ("key", "lock", "exit"))
        steps = board.steps([start], floor)
        assert set(steps) == floor
        assert not floor & board.rim
        before_lock = board.steps([start], floor - {lock})
        assert key in before_lock and way_out not in before_lock
        assert steps[way_out] >= 0.75 * max(steps.values())
        doors = made.having("terrain", "door")
        assert lock in doors
        assert all(len(floor.intersection(board.beside[door])) == 2 for door in doors)
        assert len(set(made.layers["room"].values())) >= 5


def test_a_dungeon_exports_its_walls_and_doors(sh):
    (made,) = generate(sh, "mapgen script dungeon --set width=30 --set height=24 | tee map.json")
    exported = sh.document("migrate -q map.json --to uvtt")
    assert len(exported["portals"]) == len(made.having("terrain", "door")) > 2
    walls = made.having("terrain", "wall")
    faces = sum(other not in walls for tile in walls for other in made.board.beside[tile])
    length = sum(abs(one["x"] - other["x"]) + abs(one["y"] - other["y"])
                 for path in exported["line_of_sight"] for one, other in zip(path, path[1:]))
    assert length == pytest.approx(faces)


def test_hexcrawl(sh):
    for made in maps_of(sh, "hexcrawl"):
        sea, towns = made.having("terrain", "water"), made.having("terrain", "village")
        assert {"grassland", "forest", "mountain"} <= set(made.terrain.values())
        assert 5 <= len(towns) == len({made.layers["label"][town] for town in towns}) <= 8
        roads = made.links("road")
        assert towns <= follow(roads, min(towns))
        assert not set(roads) & (sea | made.having("terrain", "mountain", "snow"))
        rivers, height = made.links("river"), made.layers["height"]
        assert rivers
        for tile in set(rivers) - sea:
            assert sea & follow(rivers, tile, lambda one, other: height[other] <= height[one])
        for mouth in sea & set(rivers):
            assert not rivers[mouth] & sea
            assert made.board.rim & set(made.board.steps([mouth], sea))


def test_maze_arena(sh):
    maps = maps_of(sh, "maze-arena")
    board = maps[0].board
    mirrors = [board.images(lambda point: -point), board.images(complex.conjugate)]
    for made in maps:
        floor, starts = made.having("terrain", "floor"), made.having("start")
        assert len(board.parts(floor | made.having("terrain", "soft"))) == 1
        assert board.rim <= made.having("terrain", "hard")
        assert made.having("item") <= made.having("terrain", "soft")
        assert [len(board.steps([start], floor)) for start in starts] == [3] * 4
        for layer in (made.terrain, made.layers["item"]):
            assert all(layer.get(mirror[tile]) == layer[tile]
                       for mirror in mirrors for tile in layer)
    assert len({frozenset(made.having("terrain", "hard")) for made in maps}) > 0.8 * SEEDS


def test_the_recipes_are_the_short_scripts_of_examples(sh):
    assert sh("mapgen script --list recipes").split() == RECIPES
    for recipe in RECIPES:
        path = ROOT / f"examples/recipes/{recipe}.txt"
        assert sh(f"mapgen script {recipe} --show") == path.read_text()
        assert sh(f"mapgen script {recipe} --count 4 -j 1") == sh(
            f"mapgen script '{path}' --count 4 -j 3")
        assert len(path.read_text().splitlines()) <= 42
