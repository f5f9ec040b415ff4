"""mapgen like, and the step of that name."""

import cmath
import json

import pytest
from PIL import Image

from conftest import ROOT
from maps import generate

ROOMS = """\
###.####
#.....##
........
#.....##
###.####
###.####
###.##+#
###.####
"""


def windows(rows, size, wraps=False):
    height, width = len(rows), len(rows[0])
    less = 0 if wraps else size - 1
    return {tuple(tuple(rows[(top + y) % height][(left + x) % width] for x in range(size))
                  for y in range(size))
            for top in range(height - less) for left in range(width - less)}


def copies(rows, turns):
    found = [rows]
    while turns >= 4 and len(found) < 4:
        found.append(list(zip(*found[-1][::-1])))
    return found + [[row[::-1] for row in copy] for copy in found if turns in (2, 8)]


def rows_of(sh, command):
    return [text.split() for text in sh(f"{command} | migrate -q --to text").split("\n\n")]


@pytest.mark.parametrize("turns", [1, 2, 4, 8])
@pytest.mark.parametrize("size", [2, 3, 4])
def test_every_window_is_in_the_example(sh, size, turns):
    sh.write("rooms.txt", ROOMS)
    maps = rows_of(sh, f"mapgen like rooms.txt --size 30x20 --pattern {size} --turns {turns} "
                       "--wrap-example --count 10")
    assert [(len(rows[0]), len(rows)) for rows in maps] == [(30, 20)] * 10
    known = set().union(*(windows(copy, size, True) for copy in copies(ROOMS.split(), turns)))
    made = set().union(*(windows(rows, size) for rows in maps))
    assert made <= known and len(made) > 0.8 * len(known)


def neighborhoods(made, turns):
    """The terrain of each inner tile and of all that touch it, by their offsets."""
    board = made.board
    count, reach = {3: (12, 1.2), 4: (8, 1.5), 6: (6, 1.1)}[board.sides]
    side = abs(board.points[board.beside[0][0]] - board.points[0])
    reach *= side * (3**0.5 if board.sides == 3 else 1)
    found = set()
    for middle in board.points:
        near = [(point - middle, made.terrain[tile]) for tile, point in enumerate(board.points)
                if abs(point - middle) < reach]
        for turn in range(turns if len(near) == count + 1 else 0):
            turned = [(offset * cmath.rect(1, 2 * cmath.pi * turn / turns), terrain)
                      for offset, terrain in near]
            found.add(frozenset((round(offset.real, 2), round(offset.imag, 2), terrain)
                                for offset, terrain in turned))
    return found


def write_lakes(sh, tile):
    script = (f"board tile={tile} width=16 height=14\nbrush grassland all\n"
              "brush water near (not near:2 rim apart:6)\nobject tower terrain:water")
    return generate(sh, "mapgen script - | tee lakes.json", script)[0]


@pytest.mark.parametrize("tile, turns", [("hexagon", 6), ("triangle", 6), ("square", 4)])
def test_all_lattices_and_layers_are_learnt(sh, tile, turns):
    example = write_lakes(sh, tile)
    for flag, count in ((1, 1), (4, turns)):
        maps = generate(sh, f"mapgen like lakes.json --size 20x16 --turns {flag} --count 3")
        known = neighborhoods(example, count)
        for made in maps:
            assert set() < neighborhoods(made, 1) <= known
            assert made.having("object") == made.having("terrain", "water")
        assert len({frozenset(made.having("object")) for made in maps}) == 3


@pytest.mark.parametrize("tile", ["hexagon", "triangle", "square"])
def test_the_step_fits_what_is_painted_and_follows_the_symmetry(sh, tile):
    known = neighborhoods(write_lakes(sh, tile), 4 if tile == "square" else 6)
    script = (f"board tile={tile} shape=circle layers=9\nsymmetry rotate-2\n"
              "brush water ring:5/1\nlabel pin ring:5/1\nlike lakes.json turns=4")
    maps = generate(sh, "mapgen script - --count 3", script)
    images = maps[0].board.images(lambda point: -point)
    for made in maps:
        assert made.having("label") < made.having("terrain", "water")
        assert set() < neighborhoods(made, 1) <= known
        assert {images[one]: value for one, value in made.terrain.items()} == made.terrain


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P"])
def test_a_picture_is_an_example(sh, mode):
    colors = {"#": (0, 0, 0), ".": (255, 0, 0), "+": (0, 51, 255)}
    image = Image.new("RGB", (8, 8))
    image.putdata([colors[symbol] for symbol in "".join(ROOMS.split())])
    image.convert(mode).save(sh.folder / "Rooms.PNG")
    (made,) = generate(sh, "mapgen like Rooms.PNG --size 40 --wrap-example")
    symbols = {"#000000": "#", "#ff0000": ".", "#0033ff": "+"}
    rows = [[symbols[made.terrain[40 * y + x]] for x in range(40)] for y in range(40)]
    assert windows(rows, 3) <= windows(ROOMS.split(), 3, True)


def test_a_rigid_example_fills_large_maps_on_any_number_of_threads(sh):
    """Its corridors never end, so a wrong choice cannot be repaired where it shows."""
    sh.write("rooms.txt", ROOMS)
    command = "mapgen like rooms.txt --size 160 --turns 8 --wrap-example --count 6"
    made = sh(f"{command} -j 1")
    assert made == sh(f"{command} -j 2")
    assert json.loads(made.splitlines()[1])["origin"][0]["seed"] == 2


@pytest.mark.parametrize("example, flags, cause", [
    ("#.\n.#\n", "", "too small to hold a pattern"),
    ("#..\n.+.\n..#\n", "", "cannot fill a board of this size"),
    ("#..\n.+.\n..#\n", "--pattern 2 --size 4", "cannot fill a board of this size")])
def test_an_example_that_yields_nothing_says_so(sh, example, flags, cause):
    sh.write("example.txt", example)
    message = sh.error(f"mapgen like example.txt {flags}")
    assert message.startswith("mapgen: example.txt: ") and cause in message


def test_the_example_is_never_overwritten(sh):
    example = sh.write("rooms.txt", ROOMS)
    assert sh.attempt("mapgen like rooms.txt --wrap-example -o rooms.txt").returncode != 0
    assert example.read_text() == ROOMS


def test_a_tiled_map_gives_a_tiled_map_in_the_same_tilesets(sh):
    def stacks(name):
        tiled = json.loads((sh.folder / name).read_text())
        layers = [layer for layer in tiled["layers"] if layer["type"] == "tilelayer"]
        cells = list(zip(*(layer["data"] for layer in layers)))
        rows = [cells[top:top + tiled["width"]] for top in range(0, len(cells), tiled["width"])]
        return rows, [layer["name"] for layer in layers], tiled["tilesets"]

    sh.warnings("mapgen island --tile square --shape rectangle --width 30 --height 24 --seed 7 |"
                f" migrate --tileset {ROOT}/examples/tileset/meadow.tsx --to tmj -o example.tmj")
    sh.warnings("mapgen like example.tmj --pattern 2 --size 40x9 | migrate --to tmj -o made.tmj")
    example, made = stacks("example.tmj"), stacks("made.tmj")
    assert (len(made[0][0]), len(made[0])) == (40, 9)
    assert len(made[1]) > 1 and made[1:] == example[1:]
    assert windows(made[0], 2) <= windows(example[0], 2)
    assert len(windows(made[0], 1)) > 5


@pytest.mark.parametrize("step", ["like small.json pattern=1", "stamp small.json all"])
@pytest.mark.parametrize("extra, lost", [
    ("text Inn 1,1", "not its placed texts and objects"),
    (f"tileset {ROOT}/examples/tileset/meadow.tsx", "own art")])
def test_a_step_names_what_it_does_not_copy(sh, step, extra, lost):
    sh("mapgen script - -o small.json", f"board tile=square width=3\nbrush water all\n{extra}")
    assert lost in sh.warnings("mapgen script -", f"board tile=square width=6\n{step}")
