"""Any map in a user's tileset."""

import itertools
import json
import random
import re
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
    assert "hard edges at" in sh.warnings(f"{ISLAND} | migrate {flags} --to tmj -o map.tmj")
    sh(f"{ISLAND} | render -q {flags} -o ours.png")
    assert largest_difference(load(sh, "ours.png", "RGBA"), theirs(sh, "map.tmj")) == 0
    cells = colors_of(sh.document("cat map.tmj")["layers"][0], ids_in(desert))
    assert len(cells) == 40 * 30


def write_incomplete_set(sh):
    """Water and grassland each blend only with desert."""
    return write_wang_set(sh, ["Desert", "Water", "Grassland"],
                          sorted({*corner_ids(1, 2), *corner_ids(1, 3)}))


def test_a_missing_transition_is_a_hard_edge(sh):
    ids = write_incomplete_set(sh)
    (layer,), warnings = dressed(sh, "wwwggg " * 3)
    assert 'the Wang set "ground" has no tile for 3 cells' in warnings and "2,0 2,1 2,2" in warnings
    cells = colors_of(layer, ids)
    assert [set(cells[column, 1].values()) for column in range(6)] == [{0, 2}] * 3 + [{0, 3}] * 3


@pytest.mark.parametrize("is_old_form", [False, True])
def test_a_tile_that_is_listed_twice_has_its_later_colors(sh, is_old_form):
    names = [{"name": "water"}, {"name": "grassland"}]
    listed = [(0, 1), (1, 1), (0, 2)]
    if is_old_form:
        write_tileset(sh, 2, terrains=names, tiles=[
            {"id": number, "terrain": [color - 1] * 4} for number, color in listed])
    else:
        write_tileset(sh, 2, wangsets=[{"name": "ground", "colors": names, "wangtiles": [
            {"tileid": number, "wangid": [0, color] * 4} for number, color in listed]}])
    (layer,), _ = dressed(sh, "gg gg")
    assert layer["data"] == [1] * 4


def random_rows(seed, letters):
    chance = random.Random(seed)
    return ["".join(chance.choices(letters, k=12)) for _ in range(9)]


@pytest.mark.parametrize("seed", range(3))
def test_every_cell_shows_its_own_terrain_and_joins_its_like(sh, seed):
    ids = write_incomplete_set(sh)
    rows = random_rows(seed, "ddwg")
    (layer,), _ = dressed(sh, " ".join(rows))
    cells = colors_of(layer, ids)
    for (x, y), colors in cells.items():
        own = " dwg".index(rows[y][x])
        assert own in colors.values()
        if rows[y][x + 1:x + 2] == rows[y][x]:
            assert any(colors[1, side] == cells[x + 1, y][-1, side] == own for side in (-1, 1))


@pytest.mark.parametrize("left, top, width, height", [
    (0, 0, 14, 9), (0, 1, 12, 10), (2, 1, 17, 12), (-2, -1, 9, 7), (-3, 2, 13, 11), (1, 1, 12, 9)])
def test_resizing_in_tiled_changes_no_tile(sh, left, top, width, height):
    write_incomplete_set(sh)
    dressed(sh, " ".join(random_rows(1, "ddddwm")), "--match mountain=Desert")

    def terrains():
        tiles = map(json.loads, sh("migrate -q map.tmj --to tiles").splitlines())
        return {(one["col"], one["row"]): one["terrain"] for one in tiles
                if one["color"] != "#ffffff"}

    before = terrains()
    edited = sh.document("cat map.tmj")
    layer, = edited["layers"]
    old = {(index % 12 + left, index // 12 + top): gid for index, gid in enumerate(layer["data"])}
    layer["data"] = [old.get((x, y), 0) for y in range(height) for x in range(width)]
    for part in (edited, layer):
        part.update(width=width, height=height)
    sh.write("map.tmj", edited)
    assert terrains() == {(x + left, y + top): terrain for (x, y), terrain in before.items()
                          if 0 <= x + left < width and 0 <= y + top < height}


@pytest.mark.parametrize("tileset, side", [("set.tsj", 8), ("other/big.tsj", 16)])
def test_dressing_again_keeps_what_was_added_in_tiled(sh, tileset, side):
    classes = [{"id": number, "type": name} for number, name in enumerate(("a", "b", "hut"))]
    write_tileset(sh, 4, tiles=classes)
    (sh.folder / "other").mkdir()
    Image.new("RGB", (48, 16), "red").save(sh.folder / "other/big.png")
    sh.write("other/big.tsj", sh.document("cat set.tsj") | {
        "image": "big.png", "tilewidth": 16, "tileheight": 16, "tilecount": 3, "columns": 3})
    sh("boardgen --tile square --width 3 --height 3 | boardgen edit --do 'brush water all' "
       "--do 'object campfire 2,1' --do 'tileset set.tsj water=a campfire=hut' | "
       "migrate --to tmj -o map.tmj")
    edited = sh.document("cat map.tmj")
    gold, health = ({"name": name, "type": "int", "value": 5} for name in ("gold", "health"))
    edited["properties"].append(gold)
    ground, objects = edited["layers"]
    objects["objects"][0]["properties"].append(health)
    objects["objects"].append({"id": 9, "name": "zone", "x": 8, "y": 4, "width": 8, "height": 16})
    edited["layers"].append(ground | {"id": 9, "name": "signs", "data": [4] + [0] * 8})
    sh.write("map.tmj", edited)

    sh(f"migrate -q map.tmj --tileset {tileset} --match water=b,campfire=hut --to tmj -o new.tmj")
    again = sh.document("cat new.tmj")
    first = {one["source"]: one["firstgid"] for one in again["tilesets"]}[tileset]
    ground, objects, signs = again["layers"]
    fire, zone = objects["objects"]
    assert (ground["data"], signs["data"]) == ([first + 1] * 9, [4] + [0] * 8)
    assert gold in again["properties"] and health in fire["properties"]
    assert (fire["gid"], fire["x"], fire["y"]) == (first + 2, 2 * side, 2 * side)
    assert (zone["x"], zone["y"], zone["height"]) == (side, side / 2, 2 * side)
    assert sh("migrate -q new.tmj --to tiles") == sh("migrate -q map.tmj --to tiles")


@pytest.mark.parametrize("side", [8, 64])
def test_an_export_that_was_edited_in_tiled_is_dressed_like_its_project(sh, side):
    write_tileset(sh, 2, tiles=[{"id": 0, "type": "Rock"}, {"id": 1, "type": "Lawn"}])
    sh(f"mapgen arena --seed 1 | tee arena.json | migrate --tile-px {side} --to tmj -o map.tmj")
    edited = sh.document("cat map.tmj")
    edited["properties"].append({"name": "gold", "type": "int", "value": 5})
    sh.write("map.tmj", edited)
    for name in ("map.tmj", "arena.json"):
        sh(f"migrate {name} --tileset set.tsj --match hard=rock,*=lawn --to tmj -o new-{name}.tmj")
    again, fresh = (sh.document(f"cat new-{name}.tmj") for name in ("map.tmj", "arena.json"))
    assert edited["properties"][-1] in again["properties"]
    assert sh("migrate -q new-map.tmj.tmj --to tiles") == sh("migrate -q arena.json --to tiles")

    def boxes(document):
        return [[one[key] for key in ("x", "y", "width", "height")]
                for layer in document["layers"] for one in layer.get("objects", [])]

    assert boxes(again) == boxes(fresh)


def test_a_tile_with_a_class_of_its_own_is_no_variant(sh):
    ids = [*corner_ids(1, 2), corner_ids(1)[0]]
    write_wang_set(sh, ["Desert", "Water"], ids, tiles=[{"id": 16, "type": "mountain"}])
    (layer,), _ = dressed(sh, "wmdddd " + "dddddd " * 5)
    assert [index for index, gid in enumerate(layer["data"]) if gid == 17] == [1]


def test_a_recipe_picks_variants_by_its_seed_and_names_it_in_warnings(sh):
    write_wang_set(sh, ["Desert", "Water", "Grassland"], [*corner_ids(1, 2), *corner_ids(1, 3)])
    sh.write("recipe.txt", "board tile=square width=12 height=9\nbrush desert all\n"
             "brush water 0,0\nbrush grassland 1,0 0,1 random:1\ntileset set.tsj\n")
    warnings = sh.warnings("mapgen script recipe.txt --seed 1 --count 6 -o maps.jsonl")
    named = ", ".join(re.findall(r"seeds? (.*?):", warnings))
    assert sorted(named.split(", ")) == list("123456")
    sh("migrate -q maps.jsonl --to tmj -o 'map-{seed}.tmj'")
    far_rows = {tuple(sh.document(f"cat map-{seed}.tmj")["layers"][0]["data"][-36:])
                for seed in range(1, 7)}
    assert len(far_rows) == 6


def test_a_recipe_without_chance_is_dressed_by_its_seed_as_a_pipe_would_be(sh):
    write_tileset(sh, 3, tiles=[{"id": number, "type": "water"} for number in range(3)])
    sh.write("plain.txt", "board tile=square width=9\nbrush water all\n")
    sh.write("dressed.txt", "include plain.txt\ntileset set.tsj\n")

    def gids(recipe, seed, flags=""):
        sh(f"mapgen script {recipe} --seed {seed} | migrate {flags} --to tmj -o map.tmj")
        return sh.document("cat map.tmj")["layers"][0]["data"]

    assert gids("dressed.txt", 1) == gids("plain.txt", 1, "--tileset set.tsj")
    assert gids("dressed.txt", 1) != gids("dressed.txt", 2)


def test_a_misspelt_terrain_may_be_one_that_the_script_defined(sh):
    script = "board tile=square width=3\ndefine terrain lane color=#aa7744\nbrush {} 0,0"
    assert 'did you mean "lane"' in sh.error("boardgen edit --script -", script.format("lnae"))
    assert "choose from lane, " in sh.error("boardgen edit --script -", script.format("xyzzy"))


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
