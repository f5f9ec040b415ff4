"""Our own maps as Tiled maps: as Tiled draws them, and as they come back."""

import json

import pytest

from pictures import disagreement, load
from tiled_maps import TILED, largest_difference, ours, theirs, write_sheet


def test_an_export_has_extruded_tiles_of_the_size_asked_for(sh):
    sh("mapgen arena | migrate --to tmj --tile-px 20 -o map.tmj")
    tileset, = sh.document("cat map.tmj")["tilesets"]
    assert [tileset[key] for key in ("tilewidth", "margin", "spacing")] == [20, 1, 2]
    sheet = load(sh, tileset["image"], "RGBA")
    assert sheet.crop((22, 0, 23, 22)) == sheet.crop((23, 0, 24, 22))
    assert sheet.crop((0, 21, 66, 22)) == sheet.crop((0, 20, 66, 21))
    assert largest_difference(ours(sh), theirs(sh)) <= 1


def test_an_export_keeps_the_pixels_of_a_small_theme(sh):
    write_sheet(sh)
    art = load(sh, "sheet.png", "RGBA").crop((0, 0, 8, 8))
    art.save(sh.folder / "moss.png")
    sh("boardgen --tile square --width 1 --height 1 | "
       "boardgen edit --do 'theme moss.png' --do 'brush moss all' | migrate --to tmx -o map.tmx")
    assert largest_difference(theirs(sh, "map.tmx"), art) == 0


EXPORTS = [
    "mapgen arena --size 9",
    "mapgen rts --size 32 --players 2",
    "mapgen island --layers 4",
    "mapgen island --layers 5 --orientation flat-top",
    "boardgen --preset fantasy-landscape",
    "boardgen --preset chinese-checkers",
]


@pytest.mark.parametrize("ending", ["tmx", "tmj"])
@pytest.mark.parametrize("source", EXPORTS)
def test_tiled_draws_our_exports_as_we_do_and_they_come_back_whole(sh, source, ending):
    project = sh(source)
    sh(f"migrate --to {ending} -o map.{ending}", project)
    # Each program has its own way to draw roads and labels.
    if "fantasy" not in source:
        assert largest_difference(ours(sh, f"map.{ending}"), theirs(sh, f"map.{ending}")) <= 1
    sh.warnings(f"{TILED} tiled --export-map json map.{ending} saved.tmj")
    assert sh(f"migrate map.{ending}") == sh("migrate saved.tmj") == project


def test_an_export_looks_like_its_project(sh):
    sh("mapgen arena | tee arena.json | migrate --to tmx -o map.tmx")
    sh("render arena.json --no-grid --margin 0 -o arena.png")
    assert disagreement(theirs(sh, "map.tmx").convert("RGB"), load(sh, "arena.png"))[0] < 3


def test_a_map_that_was_edited_in_tiled_is_played(sh):
    sh("mapgen arena --template duel | migrate --to tmj -o map.tmj")
    edited = json.loads((sh.folder / "map.tmj").read_text())
    soft = next(tile["id"] + 1 for tile in edited["tilesets"][0]["tiles"] if tile["type"] == "soft")
    edited["layers"][0]["data"][11 + 5] = soft
    starts = next(one for one in edited["layers"] if one["name"] == "starts")
    starts["objects"][0]["x"] += 64
    sh.write("map.tmj", edited)
    assert sh("migrate -q map.tmj --to text").splitlines()[1] == "#.1..+....#"
    assert sh.document("simbattle bomber map.tmj")["ticks"] > 0


def test_triangles_are_refused(sh):
    assert "no grid of triangles" in sh.error("boardgen --tile triangle | migrate --to tmx")


def arena_with_artwork(sh):
    """Our own export, with a property that makes it keep its artwork when it is read."""
    sh("mapgen arena --seed 1 | migrate --to tmj -o arena.tmj")
    exported = json.loads((sh.folder / "arena.tmj").read_text())
    exported["properties"].append({"name": "music", "type": "string", "value": "none"})
    sh.write("arena.tmj", exported)
    return sh.document("migrate arena.tmj")


@pytest.mark.parametrize("change, cause", [
    ({"tilesets": []}, "no tileset has the gid"),
    ({"orientation": "hexagonal"}, "the artwork's cells are not the area's tiles")])
def test_damaged_artwork_is_refused(sh, change, cause):
    project = arena_with_artwork(sh)
    project["areas"][0]["artwork"]["map"] |= change
    sh.write("bad.json", project)
    for command in ["migrate", "render -o bad.png", "simbattle bomber"]:
        message = sh.error(f"{command} bad.json")
        assert "/areas/0/artwork" in message and cause in message


@pytest.mark.parametrize("record, board, command", [
    ("--replay made.json", ["film", "board"], "render -o bad.png"),
    ("--replay made.json", ["film", "board"], "simbattle verify"),
    ("--replay made.json", ["map"], "simbattle verify"),
    ("--stop-at 5 -o made.json", ["map"], "simbattle resume"),
    ("--stop-at 5 -o made.json", ["view"], "render -o bad.png")])
def test_damaged_artwork_is_refused_in_replays_and_snapshots(sh, record, board, command):
    sh.write("arena.json", arena_with_artwork(sh))
    sh(f"simbattle bomber arena.json --seed 1 {record}; {command} made.json")
    project = document = json.loads((sh.folder / "made.json").read_text())
    del document["seal"]
    for key in board:
        project = project[key]
    project["areas"][0]["artwork"]["map"]["tilesets"] = []
    sh.write("bad.json", document)
    assert "no tileset has the gid" in sh.error(f"{command} bad.json")


def test_an_export_needs_the_painter_and_no_other_program(sh):
    sh('mkdir own; cp "$(type -P migrate)" own; mapgen arena --seed 1 -o arena.json')
    sh("own/migrate arena.json")
    assert "tilewright-painter.so" in sh.error("own/migrate arena.json --to tmx")
    sh('cp "$(dirname "$(type -P migrate)")/tilewright-painter.so" own; ln -s own/migrate link')
    assert sh("./link arena.json --to tmx") == sh("migrate arena.json --to tmx")
