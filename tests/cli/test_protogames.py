"""Protogames files and share links, both ways."""

import base64
import json
import os
import random
import zlib

import pytest

ADDRESS = "https://protogames.eu/app/#b="

DEMO = {
    "v": 1, "f": 8, "n": "Demo",
    "c": {"gridType": "hexagon", "orientation": "pointy-top", "boardShape": "hexagon", "width": 3,
          "height": 3, "radius": 1, "size": 10, "triangleOrientation": "point-up",
          "center": "tile"},
    "p": "landscape", "k": ["#2d5016", "#1976d2", "#ffffff"], "t": "0.1.2.2.2.2.2",
    "ob": ["castle"], "o": "2:0"}

DEMO_SCRIPT = """board layers=2 name=Demo
brush forest hex_0_-1
brush water hex_1_-1
object castle hex_-1_0
"""


def link(payload):
    packer = zlib.compressobj(wbits=-15)
    packed = packer.compress(json.dumps(payload).encode()) + packer.flush()
    return ADDRESS + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def payload_of(text):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(text[len(ADDRESS):] + "==="), -15))


def content(sh, source):
    """All that must survive a round trip."""
    tiles = sh.documents("migrate -q --to tiles", source)
    keys = ("id", "color", "object", "start", "country")
    project = sh.document("migrate", source)
    return ([[tile.get(key) for key in keys] + sorted(tile["neighbors"]) for tile in tiles],
            project.get("players"), project["name"], project["palette"])


def old_file(sh, version, **config):
    """A file of an older format, made by taking out of a new one what came later."""
    file = sh.document("boardgen edit --script - | migrate --to protogames", DEMO_SCRIPT)
    state = file["appState"]
    for since, holder, key in ((8, state["boardConfig"], "generator"),
                               (7, state["boardConfig"], "center"),
                               (6, state, "players"), (6, state, "dice")):
        if version == "1.0" or version < since:
            del holder[key]
    state["boardConfig"].update(config)
    return {**file, "version": version}


def test_a_link_is_written_and_read_as_specified(sh):
    board = sh("boardgen edit --script -", DEMO_SCRIPT)
    written = payload_of(sh("migrate --to link", board).strip())
    assert list(written.items()) == list(DEMO.items())
    assert content(sh, link(DEMO)) == content(sh, board)


def test_a_link_may_be_an_argument_a_file_or_standard_input(sh):
    sh.write("links.txt", f"{link(DEMO)}\n{link(DEMO).replace('#b=', '#x=1&b=')}&y=2\n")
    assert len(sh.documents(f"migrate --info '{link(DEMO)}' links.txt -", link(DEMO))) == 4


def test_link_versions(sh):
    def version(command):
        return payload_of(sh(f"{command} | migrate --to link").strip())["v"]

    assert [version(command) for command in (
        "boardgen", "boardgen --shape infinite", "boardgen --country Peru",
        "boardgen | boardgen edit --do player", "boardgen --shape circle")] == [1, 2, 3, 4, 5]


def random_board(sh, layout, chance):
    ids = [tile["id"] for tile in sh.documents("migrate --to tiles", layout)]
    terrains = ["forest", "arctic:ocean", "#12AB34", "blank", "dungeon:trap"]
    script = ["name 'Žluťoučký \"kůň\"'", "player teal seat=left disc=3 cube=2", "player #abc"]
    for tile in chance.sample(ids, len(ids) // 2):
        script.append(chance.choice([f"brush {chance.choice(terrains)}", "object redDwarf",
                                     "object castle", "start teal", "start #123"]) + f" {tile}")
    sh.write("script.txt", "\n".join(script))
    return sh("boardgen edit --script script.txt", layout)


def test_round_trips_on_every_layout(sh):
    chance = random.Random(1)
    layouts = sh("boardgen --list layouts; boardgen --country Benelux --width 9").splitlines()
    assert len(layouts) > 35
    for layout in layouts:
        board = random_board(sh, layout, chance)
        expected = content(sh, board)
        for target in ("protogames", "link"):
            assert content(sh, sh(f"migrate --to {target}", board)) == expected


def test_every_sample_opens_and_survives_both_trips(sh, reference):
    samples = sorted((reference / "samples/protogames").glob("*.json"))
    assert len(samples) == 10
    for sample in samples:
        text = sample.read_text()
        expected = content(sh, text)
        stored = json.loads(text)["appState"]["polygons"]
        assert [tile[0] for tile in expected[0]] == [tile["id"] for tile in stored]
        assert content(sh, sh("migrate | migrate --to protogames", text)) == expected
        if "triangles" in sample.name:
            assert "old tiles that no generator makes" in sh.error("migrate --to link", text)
        else:
            assert content(sh, sh("migrate -q --to link", text)) == expected


def test_the_apps_own_migration_and_geometry_are_matched(sh, reference):
    folder = reference / "samples/protogames"
    old, new = ((folder / f"v{n}-space-arctic.protogames.json").read_text() for n in (1, 2))
    assert content(sh, old) == content(sh, new)

    theirs = (folder / "peg-solitaire.protogames.json").read_text()
    ours = sh.document("migrate --to protogames", theirs)["appState"]["polygons"]
    for tile, other in zip(ours, json.loads(theirs)["appState"]["polygons"], strict=True):
        assert list(tile) == list(other)
        assert tile["vertices"] == [pytest.approx(corner, abs=1e-5) for corner in other["vertices"]]


@pytest.mark.parametrize("version", ["1.0", *range(9)])
def test_every_format_opens(sh, version):
    file = old_file(sh, version)
    file["appState"]["polygons"][3]["color"] = "#ffd60a"
    tile = sh.documents("migrate --to tiles", json.dumps(file))[3]
    retired = version in ("1.0", 0, 1)
    assert (tile["color"], tile.get("object")) == (
        ("#0d1b2a", "star") if retired else ("#ffd60a", None))
    assert sh.document("migrate", json.dumps(file))["dice"] == [3, 4, 6, 8, 10, 12, 20]


def test_old_settings(sh):
    def layout(version, **config):
        file = old_file(sh, version, **config)
        file["appState"]["polygons"] = []
        return sh.document("migrate --info", json.dumps(file))["layout"]

    assert layout(4, boardShape="square", gridType="square", size=4) == {
        "tile": "square", "shape": "rectangle", "width": 4, "height": 4}
    assert layout(6, gridType="triangle")["center"] == "point"
    assert layout(7, boardShape="circle")["generator"] == 1


def test_old_ids_that_mean_other_places_keep_their_geometry(sh):
    file = old_file(sh, 0)
    first, second = file["appState"]["polygons"][:2]
    first["id"], second["id"] = second["id"], first["id"]
    tiles = sh.documents("migrate | migrate --to tiles", json.dumps(file))
    assert (tiles[0]["id"], tiles[0]["terrain"]) == ("hex_1_-1", "forest")
    assert tiles[0]["x"] == pytest.approx(tiles[1]["x"] - 1)
    assert len(tiles[3]["neighbors"]) == 6


def test_bad_files(sh):
    def refused(old, new):
        return sh.error("migrate", json.dumps(old_file(sh, 8)).replace(old, new, 1))

    assert "format 9 is newer" in refused('"version": 8', '"version": 9')
    assert "/version: expected a whole number" in refused('"version": 8', '"version": "8"')
    assert "generator 3 is newer" in refused('"generator": 2', '"generator": 3')
    assert '/polygons/1/id: empty or duplicate tile id "hex_0_-1"' in refused(
        "hex_1_-1", "hex_0_-1")
    assert '/polygons/1/color: "#1976DX" is not a colour' in refused("#1976D2", "#1976DX")


@pytest.mark.parametrize("change, cause", [
    ({"v": 6}, "link version 6 is newer"),
    ({"n": " " * (2 << 20)}, "inflates past the limit of 2,097,152 bytes"),
    ({"t": "0.1"}, "paints 2 tiles, but its board has 7"),
    ({"o": "7:0"}, '"7" is not an index below 7'),
    ({"k": ["#2d5016", "blue", "#fff"]}, '/k/1: "blue" is not a colour'),
    ({"s": "0:0", "sc": ["#f00"]}, "version 1 cannot hold players or markers"),
    ({"v": 2, "c": {**DEMO["c"], "boardShape": "infinite"}, "i": "inf_s_0_0.inf_s_0_0"},
     "duplicate"),
])
def test_bad_links(sh, change, cause):
    assert cause in sh.error("migrate", link({**DEMO, **change}))


def test_a_link_cut_anywhere_is_called_truncated(sh):
    for length in range(len(ADDRESS), len(link(DEMO)) - 1, 7):
        assert "truncated" in sh.error("migrate", link(DEMO)[:length])


def test_what_the_target_cannot_hold_is_named(sh):
    warnings = sh.warnings("boardgen --preset fantasy-landscape | migrate --to link")
    assert all(part in warnings for part in ("label", "roads", "rivers", "walls", "dice"))
    assert "chat and mail" in sh.warnings("mapgen island --layers 80 --seed 1 | migrate --to link")
    assert "one layer" in sh.error("boardgen --layers 1 | migrate --to link")
    assert "at most 201 across" in sh.error("boardgen --layers 102 | migrate --to protogames")


def test_in_place(sh):
    old = json.dumps(old_file(sh, 3), indent=2)
    for name, text in (("a.json", old), ("bad.json", "{"), ("b.json", old), ("b.json.bak", "mine")):
        sh.write(name, text)
    assert "bad.json" in sh.error("migrate --in-place a.json bad.json b.json")
    files = {name: (sh.folder / name).read_text() for name in os.listdir(sh.folder)}
    assert json.loads(files["a.json"])["version"] == 8
    assert content(sh, files["a.json"]) == content(sh, old)
    assert files == {"a.json": files["a.json"], "a.json.bak": old, "bad.json": "{",
                     "b.json": files["a.json"], "b.json.bak": "mine", "b.json.bak2": old}

    assert sh("migrate --in-place a.json") == "a.json: up to date\n"
    sh("migrate --in-place --to project a.json")
    assert sh.document("cat a.json")["kind"] == "project"
    assert "cannot replace" in sh.error("migrate --in-place --to tiles a.json", status=2)


def test_in_place_leaves_a_current_file_with_its_comments(sh):
    text = "// My board.\n" + sh("boardgen --pretty")
    board = sh.write("board.json", text)
    sh("migrate --in-place board.json")
    assert (board.read_text(), os.listdir(sh.folder)) == (text, ["board.json"])


def test_what_the_app_would_work_out_differently_is_not_passed_off(sh):
    edited = "boardgen --country Benelux | boardgen edit --do 'erase all what=country'"
    edited = sh(edited + " --do 'set country Mine center'")
    assert "the country layer" in sh.warnings("migrate --to link", edited)

    sh.write("France.json", {"type": "Polygon", "coordinates": [[[0, 0], [1, 0], [0, 1]]]})
    file = sh.document("boardgen --outline France.json | migrate -q --to protogames")
    assert file["appState"]["boardConfig"]["country"] == "France (own outline)"


def test_an_infinite_board_goes_with_only_its_drawn_tiles(sh):
    script = "board shape=infinite\nbrush snow 0,0\nroad 0,0 9,0\nlabel Far 20,0"
    written = sh("boardgen edit --script - | migrate -q --to link", script)
    assert payload_of(written.strip())["i"] == "inf_hp_0_0"
