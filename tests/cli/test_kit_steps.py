"""The script steps for text, panels, numbers, own art and secrets, and what is drawn of them."""

import base64
import io
import json
import re
from xml.etree import ElementTree

import pytest
from PIL import Image

from conftest import ROOT
from pictures import WHITE, colors_in, disagreement, ink_box, load, pdf_pages, rgb
from test_kits import box_of
from test_schemas import validator

SVG = "{http://www.w3.org/2000/svg}"
SQUARES = "board tile=square width=5 height=3\nnumbering a1\n"
RED = rgb("#ff0000")


def make(sh, script, name="b.json"):
    sh(f"boardgen edit --script - -o {name}", script)
    project = json.loads((sh.folder / name).read_text())
    validator("project").validate(project)
    return project


def drawn(sh, script, flags="--tile-px 100 --margin 0 --no-grid"):
    make(sh, script)
    sh(f"render b.json {flags} -o b.png")
    return load(sh, "b.png")


def texts(sh, script, flags=""):
    make(sh, script)
    page = ElementTree.fromstring(sh(f"render b.json --format svg {flags}"))
    return [text.text for text in page.iter(f"{SVG}text")]


def labelled(sh, script):
    make(sh, script)
    return {tile["label"]: tile for tile in sh.documents("migrate -q b.json --to tiles")
            if "label" in tile}


def write_icon(sh, inside='<rect width="10" height="5" fill="#f00"/>'):
    sh.write("icon.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10" '
                         f'xmlns:xlink="http://www.w3.org/1999/xlink">{inside}</svg>')


@pytest.mark.parametrize("scheme, first, last", [
    ("xxyy", "0101", "0302"), ("a1", "A1", "C2"), ("col,row", "0,0", "2,1"),
    ("{a}{up}", "A2", "C1"), ("N{yyy}-{x}", "N001-1", "N002-3")])
def test_a_printed_number_is_an_address(sh, scheme, first, last):
    board = "board width=3 height=2 orientation=flat-top\n"
    numbers = texts(sh, board, f"--numbering '{scheme}'")
    assert (len(set(numbers)), numbers[0], numbers[-1]) == (6, first, last)
    tile = labelled(sh, f"{board}numbering {scheme}\nlabel here {last}")["here"]
    assert (tile["col"], tile["row"]) == (2, 1)


def test_a_numbering_that_would_repeat_a_number_is_refused(sh):
    assert "two tiles one number" in sh.error("boardgen | render --numbering '{x}{y}'", status=2)


@pytest.mark.parametrize("stagger, shift", [("odd", 0.5), ("even", -0.5)])
def test_either_stagger(sh, stagger, shift):
    tiles = labelled(sh, f"board width=3 height=3 stagger={stagger}\nlabel a 1,0\nlabel b 1,1")
    assert tiles["b"]["x"] - tiles["a"]["x"] == shift
    above = {"hex_0_1", "hex_0_2" if stagger == "odd" else "hex_0_0"}
    assert {tile for tile in tiles["b"]["neighbors"] if tile.startswith("hex_0")} == above


def test_removing_tiles_renumbers_no_other_and_keeps_what_is_on_them(sh):
    script = SQUARES + "label x C2\nroad A2 E2\nremove-tiles A1 A2 A3 D1"
    assert texts(sh, script)[:4] == ["x", "B1", "C1", "E1"]
    assert len(make(sh, script)["areas"][0]["lines"]) == 4
    assert "removes tiles" in sh.error("migrate -q b.json --to link")


def test_latitude_and_longitude_find_their_country(sh):
    places = {"Belgium": "50.85N,4.35E", "Netherlands": "@52.09,5.12", "Luxembourg": "49.7n,6.1e"}
    tiles = labelled(sh, "board country=Benelux width=30\n" + "\n".join(
        f"label {name} {place}" for name, place in places.items()))
    assert [tiles[name]["country"] for name in places] == list(places)
    assert "off the board" in sh.error("boardgen edit b.json --do 'label x 4.35N,50.85E'")


def test_latitude_and_longitude_on_an_outline(sh):
    def square(name, west):
        ring = [[west, -11], [west + 1, -11], [west + 1, -10], [west, -10], [west, -11]]
        return {"type": "Feature", "properties": {"name": name},
                "geometry": {"type": "Polygon", "coordinates": [ring]}}

    sh.write("o.json", {"type": "FeatureCollection",
                        "features": [square("w", -61), square("e", -60)]})
    sh("boardgen --outline o.json --tile square --width 20 -o o-board.json")
    tile, = (tile for tile in sh.documents(
        "boardgen edit o-board.json --do 'label x 10.95S,59.05W' | migrate -q --to tiles")
        if "label" in tile)
    assert (tile["country"], tile["col"]) == ("e", 19)


def test_text_has_its_size_on_paper_and_wraps(sh):
    make(sh, SQUARES + "text 'one two three four five six' C2 size=12 width=30 font=serif")
    words = ElementTree.fromstring(sh("print b.json | pdftotext -bbox - -"))
    boxes = [word.attrib for word in words.iter() if word.text in ("one", "three", "four", "six")]
    assert len({box["yMin"] for box in boxes}) >= 2
    assert max(float(box["xMax"]) for box in boxes) - min(
        float(box["xMin"]) for box in boxes) <= 30 / 25.4 * 72
    # DejaVu's ascent and descent together are 1.164 of its size.
    assert float(boxes[0]["yMax"]) - float(boxes[0]["yMin"]) == pytest.approx(12 * 1.164, abs=0.1)


def test_turned_text_and_icons_look_alike_in_every_format(sh):
    write_icon(sh)
    image = drawn(sh, SQUARES + "define object flag image=icon.svg\nput flag A2 angle=90\n"
                  "text Across B1 to=D3 size=30 color=#0000ff\npanel 'Some rules' side=bottom")
    left, top, right, bottom = box_of(image, "#ff0000")
    assert left == pytest.approx(50, abs=1) and bottom - top > 1.8 * (right - left)
    left, top, right, bottom = box_of(image, "#0000ff")
    assert right - left == pytest.approx(bottom - top, abs=25)
    flags = "--tile-px 100 --margin 0 --no-grid"
    sh(f"render b.json {flags} -o b.svg; render b.json {flags} -o b.pdf")
    sh("rsvg-convert b.svg > s.png")
    assert "<image" not in sh("cat b.svg") and len(sh("pdfimages -list b.pdf").splitlines()) == 2
    for other in (load(sh, "s.png"), pdf_pages(sh, "b.pdf", 96)[0].crop((0, 0, *image.size))):
        assert disagreement(image, other)[0] < 2


def test_an_svg_brings_no_script_and_no_other_file(sh):
    Image.new("RGB", (4, 4), RED).save(sh.folder / "private.png")
    write_icon(sh, f'<script>alert(1)</script><image width="10" height="10" '
                   f'xlink:href="file://{sh.folder}/private.png"/>')
    make(sh, SQUARES + "define object leak image=icon.svg\nobject leak all")
    assert "names another file" in sh.warnings("render b.json -o b.png; render b.json -o b.svg")
    assert RED not in colors_in(load(sh, "b.png"))
    assert not re.search("alert|private|<image", sh("cat b.svg"))
    write_icon(sh, "<g>")
    make(sh, SQUARES + "define object broken image=icon.svg\nobject broken A1")
    assert 'object "broken" cannot be drawn' in sh.error("render b.json -o b.png")


def test_users_text_stays_text(sh):
    nasty = "<b>&amp;</b> `x` *y* @team"
    script = SQUARES + "".join(f"{step} '{nasty}' {rest}\n" for step, rest in [
        ("text", "C2"), ("title", "size=8"), ("panel", "width=90"), ("table", "")])
    assert texts(sh, script).count(nasty) == 4
    make(sh, SQUARES, "old.json")
    changes = sh.attempt("render --diff old.json b.json -o d.png --changes -").stdout.decode()
    assert nasty in changes
    assert not re.search("[<*@]", re.sub(r"(`+).*?[^`]\1(?!`)", "", changes))


def test_what_is_on_one_tile_keeps_clear_of_the_rest(sh):
    write_icon(sh, '<rect width="10" height="10" fill="#f00"/>')
    image = drawn(sh, "board tile=square width=1\nnumbering xxyy\ndefine object o image=icon.svg\n"
                  "object o all\ntext Name all color=#0000ff weight=bold",
                  "--tile-px 400 --no-grid")
    number, icon, name = (box_of(image, color) for color in ("#22262e", "#ff0000", "#0000ff"))
    assert number[3] <= icon[1] and icon[3] <= name[1]
    assert icon[2] - icon[0] == pytest.approx(icon[3] - icon[1], abs=1)


def test_objects_on_sides_and_corners_follow_the_symmetry(sh):
    marks = make(sh, "board layers=2\nsymmetry rotate-6\nput town 0,0^n\nput fort 1,0|0,0\n"
                 "put city center")["areas"][0]["marks"]
    assert [sum(mark["object"] == name for mark in marks)
            for name in ("town", "fort", "city")] == [6, 6, 1]
    assert {mark["corner"] for mark in marks if mark["object"] == "town"} == set(range(6))


@pytest.mark.parametrize("way", ["through A2 E2", "along A2 E2"])
def test_lines_that_share_a_way_lie_side_by_side(sh, way):
    image = drawn(sh, SQUARES + "define line a color=#ff0000 width=0.1\n"
                  f"define line b color=#0000ff width=0.1\nlay a {way}\nlay b {way}")
    column = [image.getpixel((210, y)) for y in range(image.height)]
    assert (column.count(RED), column.count(rgb("#0000ff"))) == pytest.approx((10, 10), abs=1)


def test_a_line_with_arrows_keeps_its_direction_and_can_be_erased(sh):
    script = SQUARES + "define line flow arrows=on\nlay flow B1 A1\nrailway A3 B3\n"
    lines = make(sh, script)["areas"][0]["lines"]
    assert [(line["tile"], line["side"]) for line in lines if "style" in line] == [
        ("square_0_1", 3)]
    lines = make(sh, script + "erase all what=flow")["areas"][0]["lines"]
    assert [line["kind"] for line in lines] == ["railway"]


def test_the_key_has_the_designers_words_and_only_what_is_there(sh):
    script = ("board tile=square width=3\ndefine terrain forest color=#a9c98a note='2 MP'\n"
              "define terrain unused color=red\nbrush forest 0,0 1,0\nrailway 0,1 2,1\n"
              "put town 2,2\nnote line railway Fast name=Rails\n")
    assert texts(sh, script + "key counts=on") == [
        "Forest (2)", "2 MP", "Rails (2)", "Fast", "Town (1)"]
    assert texts(sh, script + "key object") == ["Town"]


@pytest.mark.parametrize("side, corner", [("left", 0), ("top", 1), ("right", 2), ("bottom", 3)])
def test_a_panel_goes_on_its_side(sh, side, corner):
    image = drawn(sh, f"{SQUARES}brush #ff0000 all\ntrack 1..3 side={side}")
    room = [abs(edge - end) for edge, end in zip(box_of(image, "#ff0000"), (0, 0, *image.size))]
    assert [gap > 50 for gap in room] == [index == corner for index in range(4)]


def test_an_underlay_shows_under_blank_tiles(sh):
    Image.new("RGB", (4, 4), RED).save(sh.folder / "scan.png")
    image = drawn(sh, SQUARES + "underlay scan.png\nbrush #0000ff A1")
    assert (image.getpixel((50, 70)), image.getpixel((150, 70))) == (rgb("#0000ff"), RED)


def test_secrets_leave_no_trace_in_the_players_view(sh):
    plain = "board tile=square width=4 height=3 palette=dungeon\nbrush wall 1,1\nkey counts=on\n"
    make(sh, plain, "plain.json")
    make(sh, plain + "brush door 1,1\nobject campfire 1,1 2,2\nlabel Gold 2,2\nsecret 2,2\n"
         "secret 1,1 as=wall\nwall on 0,0:e secret=on\ntext Trap 3,0 secret=on\n"
         "panel Plot secret=on")
    for tool in ("render --format svg", "print", "migrate -q --to uvtt"):
        sh(f"cmp <({tool} b.json) <({tool} plain.json)")
    assert {"Gold", "Trap", "Plot"} <= set(sh("print b.json --secrets | pdftotext - -").split())
    result = sh.attempt("render --diff plain.json b.json -o d.svg --changes -")
    assert result.returncode == 3 and b"what is secret" in result.stdout
    assert not re.search("Gold|Trap|Plot|campfire", result.stdout.decode() + sh("cat d.svg"))


def test_a_uvtt_picture_shows_placed_text(sh):
    make(sh, "board tile=square width=2\ntext X 0,0")
    picture = base64.b64decode(sh.document("migrate b.json --to uvtt")["image"])
    assert ink_box(Image.open(io.BytesIO(picture)).convert("RGB"))


@pytest.mark.parametrize("step, words", [
    ("label New B2", '`B2`: `label "Old"` → `label "New"`'), ("text Hi C1:e", "on the e side"),
    ("railway A3 B3", "`A3`: added `railway through e`"), ("remove-tiles E3", "`E3`: removed"),
    ("more Two", 'the panel "Rules"'), ("numbering xxyy", "`the numbering`: `a1` → `xxyy`"),
    ("note line road Fast", "the key to line:road"), ("counters c.csv", "the counter a"),
    ("define line x", "the line x"), ("path A1 B1", "`B1`: added `path 2`")])
def test_a_difference_covers_each_part_of_a_kit(sh, step, words):
    sh.write("c.csv", "text\nA\n")
    old = SQUARES + "label Old B2\npanel One heading=Rules\n"
    make(sh, old, "old.json")
    make(sh, old + step)
    assert sh.attempt("render --diff old.json b.json -o d.svg --changes d.md").returncode == 3
    assert words in sh("cat d.md")
    picture = sh("cat d.svg")
    assert picture.count(">One<") == 2
    assert "No changes" in sh("render --diff b.json b.json -o d.svg --changes -")


@pytest.mark.parametrize("step, change", [
    ("print tile_mm=40", "`the print setting tile_mm`: `24` → `40`"),
    ("dice d8", "`the dice`: `d6` → `d8`"), ("name New", "`the name`: `Old` → `New`"),
    ("player red pawn=3", "`the player red`: `seat=bottom` → `seat=bottom pawn=3`")])
def test_a_difference_lists_settings_but_its_status_ignores_them(sh, step, change):
    old = SQUARES + "name Old\nprint tile_mm=24\ndice d6\nplayer red pawn=0\n"
    make(sh, old, "old.json")
    make(sh, old + step)
    changes = sh("render --diff old.json b.json -o d.svg --changes -")
    assert changes.splitlines()[2:] == [f"- {change}"]


def test_a_difference_shows_a_counters_count_and_a_new_picture(sh):
    for name, count, color in (("old.json", 4, "red"), ("b.json", 5, "blue")):
        Image.new("RGB", (2, 2), color).save(sh.folder / "pig.png")
        sh.write("c.csv", f"name,count,text,icon\nfind,{count},?,\npig,2,,pig.png\nsame,1,S,\n")
        make(sh, SQUARES + "counters c.csv\nput pig.png A1", name)
    picture = sh("render --diff old.json b.json --format svg || test $? = 3")
    captions = ("×4, 16 mm", "×5, 16 mm", "pig", "same", "Changed (1)")
    assert [picture.count(f">{text}<") for text in captions] == [1, 1, 2, 0, 1]


@pytest.mark.parametrize("typed, rows", [
    (r'"Say \"oink\" to dig."', ['Say "oink" to dig.']), (r"'Pigs can\'t' b", ["Pigs can't", "b"]),
    (r'"a \"b\"" "c"', ['a "b"', "c"]), (r'"\" "a b\"', ["\\", "a b\\"]),
    (r'"a\\" "b c"', ["a\\", "b c"]), ('5" "King\'s way"', ['5"', "King's way"])])
def test_quotes_and_backslashes_in_text(sh, typed, rows):
    assert make(sh, f"board\npanel {typed}")["panels"][0]["rows"] == rows


def test_a_sentence_without_quotes_gets_a_warning(sh):
    assert "put quotes around" in sh.warnings("boardgen | boardgen edit --do 'panel Roll a die'")


def test_counters_are_read_and_named_as_a_spreadsheet_has_them(sh):
    sh.write("c.csv", "Name;Text;Size\nRed Pig;Oink;17,5\n")
    project = make(sh, SQUARES + 'counters c.csv\ndeploy "Red Pig" A1')
    assert project["counters"][0]["size"] == 17.5
    assert "from A1 to B1" in sh("simbattle playtest b.json", 'move "Red Pig" B1')
    assert "Oink" in sh("print b.json --overview -o b.pdf; pdftotext -l 1 b.pdf -")


def test_a_flipped_counter_keeps_its_place_in_a_stack(sh):
    sh.write("c.csv", "name,text,back\nstone,?,S\npig,P,\n")
    make(sh, SQUARES + "counters c.csv")
    answers = sh("simbattle playtest b.json",
                 "move stone A1\nmove pig A1\nflip stone\nmove A1 B1\nundo\nundo\nshow")
    assert answers.splitlines()[3] == "pig.1 moves from A1 to B1"
    assert answers.endswith("stone.1 on A1\npig.1 on A1\n")
    assert "is in the tray" in sh.error("simbattle playtest b.json", "flip stone")


def test_exports_name_what_they_cannot_hold_and_tiled_keeps_it(sh):
    sh.write("c.csv", "text\nA\n")
    project = make(sh, SQUARES + "define line flow\nlay flow A1 B1\nrailway A2 B2\ntext Hi C1\n"
                   "title T\ncounters c.csv")
    warning = sh.warnings("migrate b.json --to protogames")
    for part in ("flows", "railways", "placed texts", "numbering", "panels", "counters"):
        assert f"the {part}" in warning
    assert "Tiled shows no panels" in sh.warnings("migrate b.json --to tmx -o b.tmx")
    again = sh.document("migrate b.tmx")
    assert (again["panels"], again["counters"]) == (project["panels"], project["counters"])
    for part in ("lines", "marks", "numbering"):
        assert again["areas"][0][part] == project["areas"][0][part]


def test_a_playtest_uses_numbers_sides_corners_and_counters(sh):
    sh.write("c.csv", "name,count,text,back\ntank,2,4-4,2-4\n")
    make(sh, SQUARES + "player red\ncounters c.csv\ndeploy tank A1")
    assert sh("simbattle playtest b.json -o p.json",
              "move tank B2\nflip B2\nmove red C2:e\nmove 'C2|D2' 'C2|D2|D3'\nrange A1 1\n"
              "return D3^nw\nmove tank.1 E1^se").splitlines() == [
        "tank.2 moves from the tray to B2", 'tank.2 on B2 shows its back: "2-4"',
        "red.pawn.1 moves from the tray to C2:e", "red.pawn.1 moves from C2:e to C2^se",
        "2 tiles within 1 of A1: B1 A2", "red.pawn.1 moves from C2^se to the tray",
        "tank.1 moves from A1 to E1^se"]
    validator("project").validate(json.loads(sh("cat p.json")))
    assert {">2-4<", ">4-4<"} <= set(re.findall(">...<", sh("render p.json --format svg")))


def test_a_piece_advances_along_the_path(sh):
    make(sh, "board tile=square width=3\npath 0,0 2,0 2,2 0,2 0,0\nplayer red pawn=1")
    moves = ["3", "4", "-2", "9", "3 around"]
    answers = sh("simbattle playtest b.json", "".join(f"advance red {move}\n" for move in moves))
    assert re.findall(r"to path:(\d)", answers) == list("37583")


@pytest.mark.parametrize("step, message", [
    ("text x A1^n", "its corners are nw, ne, se, sw"), ("put town 'A1|B1|E3'", "do not meet"),
    ("lay raod A1 B1", 'did you mean "road"'), ("define terrain x", "needs a color="),
    ("panel x colour=red", 'did you mean "color"'), ("panel x box=9", "takes no box="),
    ("more x", "nothing to go on with"), ("remove-tiles all", "every tile"),
    ("path A1 C1 B1", "comes to B1 twice"), ("label x 1N,2E", "cut to a country"),
    ("label x F1", "from A1 to E3")])
def test_a_bad_step_says_why(sh, step, message):
    assert message in sh.error("boardgen edit --script -", SQUARES + step)


def test_the_manuals_kit_runs(sh):
    page = (ROOT / "man/tilewright-kit.5.md").read_text()
    script = re.search(r"\n\n((    .*\n)+)", page).group(1)
    assert colors_in(drawn(sh, script, "--strict")) > {WHITE}


def test_no_command_hides_another(sh):
    names = re.findall(r"^\S+", sh("boardgen edit --list steps"), re.MULTILINE)
    assert [name for name in names if names.count(name) > 1] == []
