"""Kits on paper: the examples, loose tiles, counters and paper, measured as poppler shows them."""

import json
import math
import re
from xml.etree import ElementTree

import pytest
from PIL import ImageChops

from conftest import ROOT
from pictures import WHITE, colors_in, ink_box, load, pdf_pages, rgb
from test_schemas import validator

MM_PER_INCH = 25.4
BARE = "--no-labels --no-ruler"
KITS = ["wargame", "race", "trading"]


def box_of(image, color):
    """Where the image has that colour."""
    masks = [band.point(lambda value, wanted=wanted: 255 * (abs(value - wanted) < 60))
             for band, wanted in zip(image.split(), rgb(color))]
    return ImageChops.darker(ImageChops.darker(masks[0], masks[1]), masks[2]).getbbox()


def text_sizes(sh, name):
    """In points. Poppler gives turned text no size."""
    page = ElementTree.fromstring(sh(f"pdftohtml -xml -i -zoom 10 -noroundcoord -stdout {name}"))
    zoom = float(page.find("page").get("width")) / float(
        re.search(r"Page size: +([\d.]+)", sh(f"pdfinfo {name}")).group(1))
    return {int(font.get("size")) / zoom for font in page.iter("fontspec")} - {0}


def plan(sh, flags, stdin=""):
    document = sh.document(f"print --plan {flags}", stdin)
    validator("print-plan").validate(document)
    return document["pages"]


@pytest.mark.parametrize("kit", KITS)
def test_each_kit_is_a_short_script_that_prints_readably_and_repeatably(sh, kit):
    script = ROOT / f"examples/kits/{kit}/kit.txt"
    assert len(script.read_text().splitlines()) <= 80
    sh(f"boardgen edit --script '{script}' -o kit.json")
    validator("project").validate(json.loads((sh.folder / "kit.json").read_text()))
    sh("migrate kit.json | cmp - kit.json")
    sh("print kit.json --strict -o kit.pdf && qpdf --check kit.pdf")
    sh("print kit.json | cmp - kit.pdf")
    assert min(text_sizes(sh, "kit.pdf")) >= 6
    assert len(sh("pdfimages -list kit.pdf").splitlines()) == 2, "all is vector"


@pytest.mark.parametrize("orientation", ["pointy-top", "flat-top"])
@pytest.mark.parametrize("bleed", [0, 3])
def test_19_large_hexagons_take_four_pages_and_do_not_touch(sh, orientation, bleed):
    board = sh(f"boardgen --layers 3 --orientation {orientation}")
    pages = plan(sh, f"--cut-tiles --tile-mm 79 --bleed-mm {bleed}", board)
    assert len(pages) <= 4
    assert sum(page["tiles"] for page in pages) == 19
    for page in pages:
        middles = [complex(*middle) for middle in page["middles_mm"]]
        assert all(abs(one - other) >= 79 + 2 * bleed
                   for one in middles for other in middles if one != other)


def test_a_loose_tile_has_its_size_and_its_bleed_and_nothing_beyond(sh):
    sh("boardgen edit --script - -o b.json", "board layers=1\nbrush #ff0000 all\nriver around all")
    for bleed in (0, 3):
        sh(f"print b.json --cut-tiles --tile-mm 79 --bleed-mm {bleed} {BARE} -o b.pdf")
        left, _, right, _ = ink_box(pdf_pages(sh, "b.pdf", 10 * MM_PER_INCH)[0])
        assert (right - left) / 10 == pytest.approx(79 + 2 * bleed, abs=0.3)


def test_a_16_mm_counter_is_16_mm_and_its_back_lies_on_its_front(sh):
    sh.write("c.csv", "count,text,back,color,back_color\n2,A,,white,\n1,B,b,#ff0000,#0000ff\n")
    sh(f"boardgen | print --no-board --counters c.csv --paper 100x100 {BARE} -o c.pdf")
    front, back = pdf_pages(sh, "c.pdf", 20 * MM_PER_INCH)
    mirrored = box_of(back.transpose(0), "#0000ff")
    left, top, right, bottom = mirrored
    assert (right - left, bottom - top) == pytest.approx((320, 320), abs=2)
    assert box_of(front, "#ff0000") == pytest.approx(mirrored, abs=4)
    assert box_of(back, "#0000ff") != pytest.approx(mirrored, abs=100)


def test_tokens_have_their_own_size_and_shape(sh):
    board = sh("boardgen edit --script -", "board layers=1\nobject tower all")
    sh(f"print --no-board --objects tokens --token-mm 30 --token-shape circle {BARE} -o t.pdf",
       board)
    page, = pdf_pages(sh, "t.pdf", 4 * MM_PER_INCH)
    token = page.crop((0, 16 * 4, page.width, page.height))
    left, top, right, bottom = ink_box(token)
    assert (right - left, bottom - top) == pytest.approx((120, 120), abs=2)
    assert token.getpixel((left, top)) == WHITE


def test_counter_files_as_spreadsheets_save_them(sh):
    def counters(content):
        sh.write("c.csv", content)
        return sh.document("boardgen | boardgen edit --do 'counters c.csv'")["counters"]

    clean = counters('count,text,back_color\n2,"a, b\\nc",#112233\n')
    assert clean == [{"name": "a-b-c", "count": 2, "text": "a, b\nc", "back_color": "#112233"}]
    saved = '\ufeff"Count";Text;Back Colour;\r\n;;;\r\n2.0;"a, b\nc";#112233;\r\n'
    assert counters(saved) == counters(saved.encode("utf-16-le")) == clean


@pytest.mark.parametrize("table, message", [
    ("2,A\n", "line 1: the first row must name the columns"),
    ("My counters\ncount,text\n2,A\n", "remove any title above them"),
    ("count,text\nmany,A\n", "line 2: count: expected"),
    ("count,text\n1,A,B\n", '"B" is under no heading'),
    ("name,text\na,1\nA,2\n", 'line 3: two counters are called "a"'),
    ("icon\ncastel\n", 'did you mean "castle"'),
    ("count,text\n9999,A\n2,B\n", "limited to 10,000"),
    ("count,text\n", "there is no counter")])
def test_a_bad_counter_file_is_refused_with_its_line(sh, table, message):
    sh.write("c.csv", table)
    assert message in sh.error("boardgen | print --counters c.csv --plan")


def test_a_counter_file_is_an_input_and_names_only_files_in_its_tree(sh):
    sh.write("private.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    sh("git init -q tree; printf 'icon\\n../private.svg\\n' > tree/c.csv; echo text,cost > c")
    assert "--allow" in sh.error("boardgen | print --counters tree/c.csv --plan")
    sh("echo A,3 >> c")
    assert 'unknown column "cost"' in sh.warnings("boardgen | print --counters c --plan")
    assert sh.attempt("boardgen | print --counters c -o c").returncode != 0
    assert sh("cat c") == "text,cost\nA,3\n"


def test_text_that_does_not_fit_is_reported_and_printed_whole(sh):
    sh.write("c.csv", "name,text\nlong,Panzergrenadierdivision Number Nine of the Reserve\n")
    warning = sh.warnings("boardgen | print --no-board --counters c.csv -o c.pdf")
    assert 'does not fit in the front of counter "long"' in warning
    assert "PanzergrenadierdivisionNumberNineoftheReserve" in re.sub(
        r"[\s‐-]", "", sh("pdftotext -raw c.pdf -"))
    script = "board\npanel heading=Rules side=page\n" + "more Word\n" * 80
    assert 'the panel "Rules" is' in sh.error("boardgen edit --script - | print --plan", script)


@pytest.mark.parametrize("paper, size", [("Legal", (215.9, 355.6)), ("tabloid", (279.4, 431.8)),
                                         ("150x200", (150, 200)), ("8x10in", (203.2, 254))])
def test_any_paper(sh, paper, size):
    page = plan(sh, f"--paper {paper}", sh("boardgen --layers 2"))[0]
    assert (page["width_mm"], page["height_mm"]) == size


def test_the_trim_box_is_at_the_cut_and_the_bleed_box_round_it(sh):
    sh("boardgen --tile square --width 4 --height 2 | print --sheet fit --bleed-mm 3 -o b.pdf")
    sh("qpdf --check b.pdf")
    boxes = {name: [float(number) / 72 * MM_PER_INCH for number in numbers.split()]
             for name, numbers in re.findall(r"(\w+)Box: (.+)", sh("pdfinfo -box b.pdf"))}
    assert boxes["Trim"] == pytest.approx([13, 13, 113, 63], abs=0.01)
    assert boxes["Bleed"] == pytest.approx([10, 10, 116, 66], abs=0.01)


def test_a_png_has_its_exact_size_with_the_bleed_inside(sh):
    script = "board tile=square width=4\nbrush #ff0000 all\nbrush #0000ff center"
    sh("boardgen edit --script - | render --no-grid --width 440 --height 440 --dpi 254 "
       "--bleed-mm 2 -o b.png", script)
    image = load(sh, "b.png")
    assert image.size == (440, 440)
    assert colors_in(image) == {rgb("#ff0000"), rgb("#0000ff")}
    assert box_of(image, "#0000ff") == (120, 120, 320, 320)
    sh("boardgen | render --width 301 --height 77 -o b.png")
    assert load(sh, "b.png").size == (301, 77)


def test_what_runs_off_one_page_is_whole_on_the_next(sh):
    sh("boardgen --country Belgium --width 22 --orientation flat-top -o b.json")
    tiles = {tile["id"]: tile for tile in sh.documents("migrate b.json --to tiles")}
    left = min(tile["x"] for tile in tiles.values()) - 1 / math.sqrt(3)
    top = min(tile["y"] for tile in tiles.values()) - 0.5
    sides = [((tile["x"] + tiles[other]["x"]) / 2 - left, (tile["y"] + tiles[other]["y"]) / 2 - top)
             for tile in tiles.values() for other in tile["neighbors"]]
    flags = f"b.json --tile-mm 19 {BARE}"
    sh(f"print {flags} -o b.pdf")
    for page, image in zip(plan(sh, flags), pdf_pages(sh, "b.pdf", 3 * MM_PER_INCH), strict=True):
        places = [[round(3 * (19 * along + at)) for along, at in zip(side, page["board_at_mm"])]
                  for side in sides]
        shown = [(x, y) for x, y in places
                 if 35 < x < image.width - 35 and 35 < y < image.height - 35]
        assert shown and all(ink_box(image.crop((x - 2, y - 2, x + 2, y + 2))) for x, y in shown)


def test_panels_are_split_over_pages_with_the_board(sh):
    script = "board tile=square width=7 height=10\npanel Zebra width=80"
    sh("boardgen edit --script - | print --title 'Big {name}' -o b.pdf", script)
    pages = sh("pdftotext b.pdf -").split("\f")[:-1]
    assert ["Zebra" in page for page in pages] == [False, True]
    assert "Big" in "".join(pages)
