"""Edit scripts, themes and presets."""

import collections
import json

import pytest
from PIL import Image

from conftest import ROOT


def tiles_after(sh, script):
    return sh.documents("boardgen edit --script - | migrate -q --to tiles", script)


def picture(sh, script):
    """A board of squares, with a space between its rows."""
    text = sh("boardgen edit --script - | migrate -q --to text", script)
    return " ".join(text.split("\n\n")[0].split())


def lines_after(sh, script):
    return sh.document("boardgen edit --script -", script)["areas"][0].get("lines", [])


@pytest.mark.parametrize("tile, counts", [
    ("hexagon", [1, 7, 19]), ("square", [1, 5, 13]), ("triangle", [1, 4, 10])])
@pytest.mark.parametrize("shape", ["rectangle", "infinite"])
def test_brush_sizes(sh, tile, counts, shape):
    for size, count in enumerate(counts, start=1):
        tiles = tiles_after(sh, f"board tile={tile} shape={shape}\nbrush water 5,5 size={size}")
        assert sum(tile["terrain"] == "water" for tile in tiles) == count


def test_line_box_and_fill(sh):
    script = """board tile=square width=6 height=4
        line Water 2,0 2,3   # a comment
        box #2D5016 4,2 5,3
        object castle 0,0
        fill "grassland" 1,1"""
    assert picture(sh, script) == "gg~... gg~... gg~.ff gg~.ff"


def test_the_eraser_takes_objects_then_markers_then_terrain(sh):
    script = "board layers=1\nbrush snow 0,0\nstart red 0,0\nobject 'Gas Giant' 0,0\n"
    seen = [tiles_after(sh, script + "erase center\n" * count)[0] for count in range(4)]
    assert [(tile.get("object"), tile.get("start"), tile["terrain"]) for tile in seen] == [
        ("planet", "#c62828", "snow"), (None, "#c62828", "snow"), (None, None, "snow"),
        (None, None, "blank")]


def test_undo_and_redo(sh):
    start = "board tile=square width=3 height=1\nbrush forest 0,0\nbrush water 1,0 2,0\n"
    assert picture(sh, start + "undo") == "f.."
    assert picture(sh, start + "undo 2\nredo\nredo") == "f~~"
    assert "line 6: there is nothing to redo" in sh.error(
        "boardgen edit --script -", start + "undo\nname other\nredo")


@pytest.mark.parametrize("board", [
    "tile=hexagon shape=hexagon", "tile=hexagon shape=hexagon center=point",
    "tile=hexagon shape=circle", "tile=hexagon shape=circle center=point",
    "tile=square shape=circle", "tile=square shape=circle center=point",
    "tile=triangle shape=hexagon", "tile=triangle shape=hexagon center=tile"])
def test_rings_are_layers(sh, board):
    for layers in (1, 4):
        inner = tiles_after(sh, f"board {board} layers=6\nbrush snow ring:0..{layers - 1}")
        smaller = tiles_after(sh, f"board {board} layers={layers}")
        assert sum(tile["terrain"] == "snow" for tile in inner) == len(smaller)


def test_symmetric_painting(sh):
    board = "board tile=square width=4 height=4\n"
    stroke = "\nbrush forest 1,0"
    assert picture(sh, board + "symmetry left-right" + stroke) == ".ff. .... .... ...."
    assert picture(sh, board + "symmetry rotate-4" + stroke) == ".f.. ...f f... ..f."
    assert picture(sh, board + "symmetry rotate-4 up-down" + stroke) == ".ff. f..f f..f .ff."
    assert picture(sh, board + "symmetry rotate-2 around=1,1" + stroke) == ".f.. .... .f.. ...."
    assert len(lines_after(sh, "board\nsymmetry rotate-6 left-right\nwall 3,1:e")) == 12
    assert "does not have this symmetry" in sh.error(
        "boardgen edit --script -", board + "symmetry rotate-3")


def test_an_arena_can_be_drawn_and_played(sh):
    script = """board tile=square width=5 height=3 palette=arena
        brush floor all
        symmetry left-right up-down
        start 1 0,0
        brush soft 2,0
        set item fire 2,0"""
    assert picture(sh, script) == "1.+.2 ..... 3.+.4"
    assert sh.document("boardgen edit --script - | simbattle bomber", script)["ticks"] > 0


def test_roads_rivers_and_walls(sh):
    board = "board tile=square width=4 height=3\n"

    def laid(command):
        return [(line["course"], line["tile"][7:], line["side"])
                for line in lines_after(sh, board + command)]

    assert laid("road through 0,1:w 2,1\nroad 1,1 0,1") == [
        ("through", "1_0", 1), ("through", "1_0", 3), ("through", "1_1", 1)]
    assert laid("river along 0,1 2,1") == [("along", f"0_{column}", 2) for column in range(3)]
    assert laid("wall 1,1|1,0 1,0:s") == [("along", "0_1", 2)]
    assert len(laid("wall around 1,1 2,1")) == 6
    assert len(laid("wall around 1,1 2,1\nerase 1,1 what=lines")) == 3


def test_an_infinite_board_holds_only_what_is_drawn(sh):
    far = "board tile=square shape=infinite\nbrush water 1000000000,-5\nbrush snow 0,0\nerase 0,0"
    assert [tile["id"] for tile in tiles_after(sh, far)] == ["inf_s_1000000000_-5"]
    ring = "board shape=infinite\nbrush forest ring:9\nfill water "
    assert len(tiles_after(sh, ring + "center")) == 3 * 9 * 10 + 1
    assert "never end" in sh.error("boardgen edit --script -", ring + "20,0")


def test_players_and_dice(sh):
    project = sh.document("boardgen edit --script -", """board
        player blue seat=top cube=2 disc=1
        player
        player
        remove-player red
        dice d6 20""")
    assert project["dice"] == [6, 20]
    assert project["players"] == [
        {"color": "#1565c0", "seat": "top",
         "pieces": [{"kind": "cube", "count": 2}, {"kind": "disc", "count": 1}]},
        {"color": "#2e7d32", "seat": "left", "pieces": [{"kind": "pawn", "count": 4}]}]


def test_one_stroke_is_one_changed_line(sh):
    before = sh("mapgen island --seed 1 --pretty")
    after = sh("mapgen edit --do 'brush forest ring:5/0' --pretty", before)
    changed = [old != new for old, new in zip(before.split("\n"), after.split("\n"), strict=True)]
    assert sum(changed) == 1


@pytest.mark.parametrize("command, cause", [
    ("brsh water 0,0", 'did you mean "brush"?'),
    ("brush watr 0,0", 'did you mean "water"?'),
    ("brush water 9,9", 'no tile "9,9"'),
    ("brush water 0,0 size=8", "from 1 to 7"),
    ("brush water 0,0 sise=2", 'unknown setting "sise"'),
    ("brush water ring:6", "rings are 0..5"),
    ("line water 0,0", "too few words"),
    ("object dragon 0,0", 'unknown object "dragon"'),
    ("wall 0,0|2,0", "do not share a side"),
    ("wall 0,0:n", "its sides are ne, e, se, sw, w, nw"),
    ("label 'open 0,0", "quote is not closed"),
    ('label "Say "oink" now" 0,0', 'write " as \\"'),
    ("panel 'the pigs' mud'", "write ' as \\'"),
    ("player pawn=300 disc=300", "limit of 500"),
    ("dice d6 d6", "listed twice"),
    ("board", "there is a board already"),
])
def test_a_failing_script_names_its_line_and_writes_nothing(sh, command, cause):
    sh.write("my script.txt", f"# First\r\nbrush forest all\r\n\r\n{command}\r\n")
    result = sh.attempt("boardgen | boardgen edit --script 'my script.txt'")
    assert (result.returncode, result.stdout) == (1, b"")
    assert "my script.txt: line 4: " in result.stderr.decode()
    assert cause in result.stderr.decode()


def test_a_theme_from_pictures_travels_in_the_project(sh):
    (sh.folder / "art").mkdir()
    half = Image.new("RGBA", (4, 4), (255, 0, 0, 0))
    half.paste((10, 20, 30, 255), (0, 0, 2, 4))
    half.save(sh.folder / "art/dark_old-bog.png")
    Image.new("RGB", (8, 8), (200, 200, 200)).save(sh.folder / "art/outpost.jpg")
    sh.write("art/board.txt", """board layers=1
        theme dark_old-bog.png name="My Swamp"
        items outpost.jpg name=Forts
        brush "Dark Old Bog" all
        object Outpost all""")
    sh("boardgen edit --script art/board.txt -o board.json; rm -r art; render board.json -o x.png")
    tile = sh.document("migrate board.json --to tiles")
    assert (tile["terrain"], tile["color"], tile["object"]) == (
        "dark-old-bog", "#0a141e", "custom-forts:outpost")

    # By way of Protogames, which keeps the three apart.
    sh("migrate board.json --to theme -o theme.json; migrate board.json --to items -o items.json")
    again = sh.document("migrate -q board.json --to protogames | "
                        "boardgen edit -q --do 'theme theme.json items.json'")
    first = sh.document("cat board.json")
    assert {**again, "origin": None} == {**first, "origin": None}


def test_theme_files_follow_protogames_rules(sh):
    sh.write("odd one.json", {"colors": [
        {"hex": "#2D5016"}, {"label": "Tile 1", "hex": "#fff"},
        {"label": "Web", "hex": "", "image": "https://example.com/a"}]})
    result = sh.attempt("boardgen --theme 'odd one.json'")
    palette = json.loads(result.stdout)["palettes"][0]
    assert palette["id"] == "custom-odd-one"
    assert [(terrain["id"], terrain["color"]) for terrain in palette["terrains"]] == [
        ("tile-1", "#2d5017"), ("tile-1-2", "#fffffe"), ("web", "#cccccc")]
    assert b"not fetched" in result.stderr and b"is taken" in result.stderr
    sh.write("bad.json", {"tiles": [{"hex": "green"}]})
    assert "/tiles/0/hex" in sh.error("boardgen --theme bad.json")


@pytest.mark.parametrize("kind", ["theme", "items"])
def test_templates_come_back_as_they_went_in(sh, kind):
    sh(f"boardgen {kind} --template -o mine.json")
    assert sh.document(f"boardgen --theme mine.json | migrate --to {kind}") == sh.document(
        "cat mine.json")


def test_presets_are_the_example_scripts(sh):
    scripts = sorted((ROOT / "examples/presets").glob("*.txt"))
    assert sh("boardgen --list presets").split() == [script.stem for script in scripts]
    for script in scripts:
        assert sh(f"boardgen edit --script '{script}' | migrate -q --to tiles") == sh(
            f"boardgen --preset {script.stem} | migrate -q --to tiles")


def test_presets_are_the_games_they_name(sh):
    def preset(name):
        return sh.documents(f"boardgen --preset '{name}' | migrate -q --to tiles")

    for tile in preset("chess"):
        assert (tile["terrain"] == "dark-square") == ((tile["col"] + tile["row"]) % 2 == 1)
    assert sum("start" in tile for tile in preset("peg solitaire")) == 14

    star = collections.Counter(tile["terrain"] for tile in preset("Chinese checkers"))
    assert sorted(star.values()) == [10] * 6 + [61, 96]

    fields = {tile["id"]: tile for tile in preset("settlers") if "label" in tile}
    assert sorted(int(tile["label"]) for tile in fields.values()) == sorted(
        [2, 12] + 2 * [3, 4, 5, 6, 8, 9, 10, 11])
    rich = {name for name, tile in fields.items() if tile["label"] in ("6", "8")}
    assert not any(rich & set(fields[name]["neighbors"]) for name in rich)


def test_a_theme_of_the_same_name_replaces_the_old_one(sh):
    sh.write("t.json", {"name": "Mine", "tiles": [{"label": "Bog", "hex": "#111"},
                                                  {"label": "Ash", "hex": "#222"}]})
    board = sh("boardgen edit --script -",
               "board width=2 height=1\ntheme t.json\nbrush bog 0,0\nbrush ash 1,0")
    sh.write("t.json", {"name": "Mine", "tiles": [{"label": "Bog", "hex": "#333"}]})
    tiles = sh.documents("boardgen edit --do 'theme t.json' | migrate --to tiles", board)
    assert [(tile["terrain"], tile["color"]) for tile in tiles] == [
        ("bog", "#333333"), ("#222222", "#222222")]


def test_tiles_by_the_value_of_any_layer(sh):
    tiles = tiles_after(sh, "board country=Benelux\nbrush forest country:belgium")
    assert {tile["country"] for tile in tiles if tile["terrain"] == "forest"} == {"Belgium"}


def test_one_kind_of_line_can_be_erased_from_a_preset(sh):
    lines = lines_after(sh, "board preset=fantasy\nerase all what=road")
    assert {line["kind"] for line in lines} == {"river", "wall"}


def test_infinite_triangles_turn_about_a_corner(sh):
    script = "board tile=triangle shape=infinite\nsymmetry rotate-6 up-down\nbrush water 7,1"
    assert len(tiles_after(sh, script)) == 12


@pytest.mark.parametrize("stroke", [
    "brush snow {a} size=3", "line snow {a} {b}", "box snow {a} {b}", "road {a} {b}",
    "symmetry rotate-2\nbrush snow {a}"])
def test_a_stroke_on_an_infinite_board_reaches_as_far_from_a_value_as_from_a_place(sh, stroke):
    def after(**tiles):
        start = "board tile=square shape=infinite\nlabel a 50,50\nlabel b 54,52\n"
        return sh.document("boardgen edit --script -", start + stroke.format(**tiles))

    assert after(a="label:a", b="label:b") == after(a="50,50", b="54,52")


def test_set_writes_only_what_can_be_read(sh):
    script = "board tile=square width=1\nset tint "
    assert 'line 2: "red" is not a colour' in sh.error(
        "boardgen edit --script -", script + "red 0,0")
    assert "tint" not in tiles_after(sh, script + "#f00 0,0\nset tint '' 0,0")[0]


def test_a_layer_with_capitals_can_be_addressed(sh):
    script = "board tile=square width=2 height=1\nset Owner me 1,0\nbrush forest Owner:me"
    assert picture(sh, script) == ".f"


def test_a_name_for_a_theme_file_is_not_dropped_in_silence(sh):
    sh.write("t.json", {"name": "Mine", "tiles": [{"label": "Bog", "hex": "#111"}]})
    assert "no effect" in sh.warnings("boardgen edit --script -", "board\ntheme t.json name=Other")
