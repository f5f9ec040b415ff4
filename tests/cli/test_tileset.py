"""Any map in a user's tileset."""

import itertools
from collections import Counter
from xml.etree import ElementTree

import pytest
from PIL import Image

from conftest import ROOT
from pictures import load
from tiled_maps import D, H, V, largest_difference, theirs

ISLAND = "mapgen island --tile square --shape rectangle --width 40 --height 30 --seed 7"
MEADOW = ROOT / "examples/tileset/meadow.tsx"
PLACES = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]


def write_tileset(sh, count, **members):
    sheet = Image.new("RGB", (count, 1))
    sheet.putdata([(number, 255 - number, 99) for number in range(count)])
    sheet.resize((8 * count, 8), Image.NEAREST).save(sh.folder / "set.png")
    sh.write("set.tsj", {"type": "tileset", "name": "set", "image": "set.png", "tilewidth": 8,
                         "tileheight": 8, "tilecount": count, "columns": count} | members)


def write_wang_set(sh, colors, ids, **members):
    tiles = [{"tileid": number, "wangid": list(one)} for number, one in enumerate(ids)]
    write_tileset(sh, len(ids) + 2, **members, wangsets=[
        {"name": "ground", "colors": [{"name": name} for name in colors], "wangtiles": tiles}])
    return dict(enumerate(ids))


def corner_ids(*colors):
    return [(0, a, 0, b, 0, c, 0, d) for a, b, c, d in itertools.product(colors, repeat=4)]


def ids_in(path):
    return {int(tile.get("tileid")): [int(color) for color in tile.get("wangid").split(",")]
            for tile in ElementTree.parse(path).iter("wangtile")}


def colors_of(layer, ids):
    """For each cell that has a tile of the set, its colour at each place, after its flips."""
    cells = {}
    for index, gid in enumerate(layer["data"]):
        if (wang_id := ids.get(gid % (1 << 28) - 1)) is not None:
            places = [(y, x) if gid & D else (x, y) for x, y in PLACES]
            places = [(-x if gid & H else x, -y if gid & V else y) for x, y in places]
            cells[index % layer["width"], index // layer["width"]] = dict(zip(places, wang_id))
    return cells


def mismatches(cells):
    found = {}
    for (column, row), colors in cells.items():
        for (x, y), color in colors.items():
            found.setdefault((2 * column + x, 2 * row + y), set()).add(color)
    return [place for place, colors in found.items() if len(colors) > 1]


def dressed(sh, rows, flags=""):
    """The layers of a board that is typed with the first letters of its terrains."""
    names = {"w": "water", "g": "grassland", "d": "desert", "m": "mountain"}
    sh.write("board.csv", "\n".join(",".join(names[one] for one in row) for row in rows.split()))
    warnings = sh.warnings(f"migrate board.csv --tileset set.tsj {flags} --to tmj -o map.tmj")
    return sh.document("cat map.tmj")["layers"], warnings


def test_the_example_joins_up_and_is_drawn_by_tiled_as_by_us(sh):
    sh(f"{ISLAND} | boardgen edit --script '{MEADOW.parent}/keep.txt' | tee keep.json | "
       "migrate --to tmj -o map.tmj; render keep.json -o ours.png")
    assert largest_difference(load(sh, "ours.png", "RGBA"), theirs(sh, "map.tmj")) == 0
    layers = {layer["name"]: layer for layer in sh.document("cat map.tmj")["layers"]}
    for name, count in (("terrain", 40 * 30), ("walls", 21)):
        cells = colors_of(layers[name], ids_in(MEADOW))
        assert len(cells) == count and mismatches(cells) == []
    assert sh("migrate -q map.tmj --to tiles") == sh("migrate -q keep.json --to tiles")


def test_an_island_in_tileds_own_incomplete_set(sh, reference):
    desert = reference / "samples/tiled/desert.tsx"
    flags = f"--tileset '{desert}' --match water=Dirt,forest=Brick,mountain=Cobblestone,*=Desert"
    assert "nearest fit is at" in sh.warnings(f"{ISLAND} | migrate {flags} --to tmj -o map.tmj")
    sh(f"{ISLAND} | render -q {flags} -o ours.png")
    assert largest_difference(load(sh, "ours.png", "RGBA"), theirs(sh, "map.tmj")) == 0
    cells = colors_of(sh.document("cat map.tmj")["layers"][0], ids_in(desert))
    assert len(cells) == 40 * 30 and mismatches(cells) == []


def test_a_missing_transition_is_bridged_by_the_background(sh):
    ids = write_wang_set(sh, ["Desert", "Water", "Grassland"],
                         sorted({*corner_ids(1, 2), *corner_ids(1, 3)}))
    (layer,), warnings = dressed(sh, "wwwggg " * 3)
    assert 'the Wang set "ground" has no tile for 3 cells' in warnings and "2,0 2,1 2,2" in warnings
    cells = colors_of(layer, ids)
    assert mismatches(cells) == []
    assert (cells[0, 1][1, 1], cells[5, 1][1, 1]) == (2, 3)


def test_an_edit_mends_the_transitions_around_it_and_nothing_else(sh):
    ids = write_wang_set(sh, ["Grassland", "Water"], corner_ids(1, 2))
    (before,), _ = dressed(sh, "ggggggg " * 6 + "ggggggw")
    sh("boardgen edit map.tmj --do 'box water 2,2 3,3' | migrate --to tmj -o edited.tmj")
    after, = sh.document("cat edited.tmj")["layers"]
    cells = colors_of(after, ids)
    assert mismatches(cells) == [] and set(cells[2, 2].values()) == {0, 2}
    changed = {divmod(index, 7) for index in range(49)
               if before["data"][index] != after["data"][index]}
    assert changed == set(itertools.product(range(1, 5), repeat=2))


def test_an_edge_set_joins_walls_over_the_ground(sh):
    edges = [(a, 0, b, 0, c, 0, d, 0) for a, b, c, d in itertools.product((0, 1), repeat=4)][1:]
    ids = write_wang_set(sh, ["Wall"], edges,
                         tiles=[{"id": 15, "type": "wall"}, {"id": 16, "type": "Grassland"}])
    (ground, walls), warnings = dressed(sh, "mmmg gmgg gggm", "--match mountain=wall")
    assert (set(ground["data"]), walls["data"][-1], warnings) == ({17}, 16, "")
    assert ids[walls["data"][1] - 1] == (0, 0, 1, 0, 1, 0, 1, 0)
    assert ids[walls["data"][0] - 1] == (0, 0, 1, 0, 0, 0, 0, 0)


def test_a_mixed_set_has_a_corner_only_where_four_cells_meet(sh):
    blobs = [one for one in itertools.product((1, 2), repeat=8) if all(
        one[corner] == 1 or one[corner - 1] == one[(corner + 1) % 8] == 2
        for corner in (1, 3, 5, 7))]
    ids = write_wang_set(sh, ["Grassland", "Water"], blobs)
    (layer,), warnings = dressed(sh, "ggggg gwwwg gwwgg ggggg")
    assert (len(blobs), warnings, mismatches(colors_of(layer, ids))) == (47, "", [])
    assert ids[layer["data"][7] - 1] == (1, 1, 2, 1, 2, 2, 2, 1)


def test_variants_go_by_probability_and_seed(sh):
    write_tileset(sh, 3, tiles=[{"id": number, "type": "WATER", "probability": weight}
                                for number, weight in enumerate((3, 1, 0))])

    def gids(seed):
        sh(f"{ISLAND.replace('7', seed)} | boardgen edit -q --do 'brush water all' "
           "--do 'tileset set.tsj' | migrate --to tmj -o map.tmj")
        return sh.document("cat map.tmj")["layers"][0]["data"]

    counts = Counter(gids("1"))
    assert 840 < counts[1] < 960 and counts[1] + counts[2] == 1200
    assert gids("1") == gids("1") != gids("2")


@pytest.mark.parametrize("board, grid, orientation", [
    ("--tile hexagon --layers 3", {}, "hexagonal"),
    ("--tile hexagon --layers 3 --orientation flat-top", {}, "hexagonal"),
    ("--tile square --shape infinite", {}, "orthogonal"),
    ("--tile square --width 3", {"orientation": "isometric", "width": 8, "height": 4},
     "isometric")])
def test_other_boards(sh, board, grid, orientation):
    write_tileset(sh, 3, grid=grid, tiles=[{"id": 0, "type": "Deep Sea"}, {"id": 1, "type": "hut"},
                                           {"id": 2, "type": "start"}])
    sh(f"boardgen {board} | boardgen edit --do 'brush water 0,0 size=2' --do 'start 2 0,0' "
       "--do 'object campfire 0,1' --do 'tileset set.tsj water=deep_sea campfire=hut' | "
       "tee board.json | migrate --to tmj -o map.tmj; render board.json -o ours.png")
    exported = sh.document("cat map.tmj")
    assert (exported["orientation"], exported["tilewidth"]) == (orientation, 8)
    assert exported["tilesets"] == [{"firstgid": 1, "source": "set.tsj"}]
    assert largest_difference(load(sh, "ours.png", "RGBA"), theirs(sh, "map.tmj")) == 0
    assert sh("migrate -q map.tmj --to tiles") == sh("migrate -q board.json --to tiles")
    assert sh.document("migrate --info map.tmj")["terrains"]["water"] >= 3


def test_an_infinite_board_keeps_its_texts_when_it_is_dressed(sh):
    steps = ["brush water -3,-2..-1,0", "text Ford -2,-1", "put tower -1,0:e secret=on"]
    infinite = ["board tile=square shape=infinite", *steps, f"tileset {MEADOW}"]
    marks = sh.document("boardgen edit --script -", "\n".join(infinite))["areas"][0]["marks"]
    finite = ["board tile=square width=3", "text Ford 1,1", "put tower 2,2:e secret=on"]
    assert marks == sh.document("boardgen edit --script -", "\n".join(finite))["areas"][0]["marks"]


def test_a_dressed_arena_is_still_played_after_an_edit_in_tiled(sh):
    write_tileset(sh, 2, tiles=[{"id": 0, "type": "Rock"}, {"id": 1, "type": "Lawn"}])
    sh("mapgen arena --template duel | tee arena.json | "
       "migrate --tileset set.tsj --match hard=rock,soft=rock,floor=lawn --to tmj -o map.tmj")
    edited = sh.document("cat map.tmj")
    edited["layers"][0]["data"][11 + 5] = 1
    sh.write("map.tmj", edited)
    rows = sh("migrate -q arena.json --to text").splitlines()
    rows[1] = rows[1][:5] + "#" + rows[1][6:]
    assert sh("migrate -q map.tmj --to text").splitlines() == rows


@pytest.mark.parametrize("flags, cause", [
    ("--tileset set.tsj", "nothing matches water; match each as in water=Ocean, choosing from Oce"),
    ("--tileset set.tsj --match water=Ocaen", 'did you mean "Ocean"'),
    ("--tileset lost.tsx", "is missing"),
    ("--tileset set.png", "set.png")])
def test_what_does_not_match_is_named(sh, flags, cause):
    write_tileset(sh, 2, tiles=[{"id": 0, "type": "Ocean"}, {"id": 1, "type": "desert"}])
    assert cause in sh.error(f"print {flags} -o map.pdf", "water,desert\ndesert,water\n")


def test_the_tileset_is_never_overwritten(sh):
    write_tileset(sh, 1, tiles=[{"id": 0, "type": "water"}])
    before = sh("cksum set.png")
    assert "set.png" in sh.error("render --tileset set.tsj -o set.png", "water,water\nwater,water")
    assert sh("cksum set.png") == before


@pytest.mark.parametrize("output", ["render --format svg", "print"])
@pytest.mark.parametrize("when", ["script", "flag"])
def test_a_secret_is_not_in_the_dressed_picture(sh, output, when):
    def picture(*steps):
        dress = [f"tileset {MEADOW}"] if when == "script" else []
        sh.write("map.txt", "\n".join(
            ["board tile=square width=5 height=5", "brush grassland all", *steps, *dress]))
        flag = f"--tileset {MEADOW}" if when == "flag" else ""
        sh(f"boardgen edit --script map.txt | {output} {flag} >picture")
        return (sh.folder / "picture").read_bytes()

    hidden = ["brush water 2,2", "object campfire 2,2", "secret 2,2 as=grassland"]
    assert picture(*hidden) == picture()
    assert picture(*hidden[:2]) != picture()
