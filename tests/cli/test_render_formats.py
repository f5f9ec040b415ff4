"""PNG, SVG and PDF against each other, against other programs, and from run to run."""

import json
import re
from xml.etree import ElementTree

import pytest
from PIL import Image

from conftest import ROOT
from pictures import (TILES, board, colors_in, data_url, disagreement, full_board, load, pdf_pages,
                      picture, rgb, themed_board, tiles_of)

SVG = "{http://www.w3.org/2000/svg}"
MARKUP = "</text><script>alert(\"1\")</script> & ]]> 'x'"
NO_SUCH_CHARACTER = "\U0010fffd"


def svg_of(sh, project, flags=""):
    return ElementTree.fromstring(sh(f"render --format svg {flags}", json.dumps(project)))


def check_agreement(sh, flags):
    sh(f"for kind in png svg pdf; do render board.json {flags} -o board.$kind; done; "
       "rsvg-convert board.svg -o rsvg.png; qpdf --check board.pdf")
    ours = load(sh, "board.png")
    mean, worst = disagreement(ours, load(sh, "rsvg.png"))
    assert mean < 2.5 and worst < 32
    # Poppler thickens thin lines, which matters less at a higher resolution.
    page, = pdf_pages(sh, "board.pdf", 3 * 96)
    mean, worst = disagreement(ours, page.reduce(3))
    assert mean < 3.5 and worst < 40


@pytest.mark.parametrize("flags", ["--title '{name}' --legend --coordinates",
                                   "--viewport -2,-2,4,3 --minimap --background '#123'"])
def test_the_formats_agree_on_a_full_board(sh, flags):
    sh.write("board.json", full_board(sh))
    check_agreement(sh, f"--width 720 {flags}")


@pytest.mark.parametrize("tile", TILES)
def test_the_formats_agree_on_all_the_art(sh, tile):
    data = ROOT / "lib/data"
    palettes = json.loads((data / "palettes.json").read_text()) + [
        json.loads(path.read_text()) for path in sorted(ROOT.glob("lib/**/data/palettes/*.json"))]
    terrains = iter([f"{palette['id']}:{terrain['id']}" for palette in palettes
                     for terrain in palette["terrains"]])
    objects = [item["id"] for items in json.loads((data / "item_sets.json").read_text())
               for item in items["items"]]
    flags = f"--tile {tile} --shape rectangle --width 10 --height 10"
    ids = [flat["id"] for flat in tiles_of(sh, board(sh, flags))]
    sh.write("board.json", board(sh, flags, lambda _: next(terrains, "blank"),
                                 object=dict(zip(reversed(ids), objects))))
    check_agreement(sh, "--width 600")
    assert len(sh("pdfimages -list board.pdf").splitlines()) == 2, "only the heading"


def test_the_formats_agree_on_images_and_hold_each_once(sh):
    ramp = Image.merge("RGB", [Image.linear_gradient("L").rotate(turn) for turn in (0, 90, 180)])
    sh.write("board.json", themed_board(sh, data_url(ramp), data_url(ramp.rotate(90), "JPEG")))
    check_agreement(sh, "--width 450")
    assert (sh.folder / "board.svg").read_text().count("data:image/") == 2
    listed = sh("pdfimages -list board.pdf").splitlines()[2:]
    assert len({line.split()[10] for line in listed}) == 2


def test_in_a_pdf_a_halo_covers_earlier_text(sh):
    project = board(sh)
    project["areas"][0]["marks"] = [
        {"tile": "square_1_1", "text": "H", "size": 72, "color": color, "dx": shift}
        for color, shift in [("#ff0000", 0), ("#0000ff", 0.06)]]
    sh("render --width 800 -o board.pdf", json.dumps(project))
    colors = colors_in(*pdf_pages(sh, "board.pdf", 96))
    assert rgb("#0000ff") in colors and rgb("#ff0000") not in colors


def test_a_print_holds_an_image_once_though_pages_cut_through_it(sh):
    image = data_url(Image.linear_gradient("L").convert("RGB"))
    sh("print --tile-mm 120 -o board.pdf", json.dumps(themed_board(sh, image, image)))
    listed = [line.split() for line in sh("pdfimages -list board.pdf").splitlines()[2:]]
    assert len({words[0] for words in listed}) > 2 and len({words[10] for words in listed}) <= 2


@pytest.mark.parametrize("command", ["render --format pdf", "print --tile-mm 10"])
def test_a_large_pdf_stays_small(sh, command):
    sh(f"mapgen island --layers 58 --seed 1 | {command} -o board.pdf")
    assert (sh.folder / "board.pdf").stat().st_size < 200e3


def test_a_large_png_has_the_pixels_of_a_small_part(sh):
    """Over two million pixels, another compressor takes over."""
    project = board(sh, "--tile square --width 20 --height 11", lambda _: "forest")
    flags = "--tile-px 100 --margin 0 --no-grid"
    part = picture(sh, project, f"{flags} --viewport 0,0,20,3")
    assert picture(sh, project, flags).crop((0, 0, 2000, 300)).tobytes() == part.tobytes()


@pytest.mark.parametrize("command, kind", [("render --title '{name}' --legend", "png"),
                                           ("render --title '{name}' --legend", "svg"),
                                           ("render --title '{name}' --legend", "pdf"),
                                           ("print --legend --objects both --overview", "pdf")])
def test_the_bytes_depend_on_nothing_but_the_input(sh, command, kind):
    sh.write("board.json", full_board(sh))
    sh(f"mapgen arena -o other.json; {command} board.json --jobs 1 -o alone.{kind}")
    sh("TZ=Asia/Kathmandu LANG=de_DE.UTF-8 LC_NUMERIC=de_DE.UTF-8 LANGUAGE=ja "
       f"{command} other.json board.json board.json --jobs 3 -o '{{n}}.{kind}'")
    sh(f"cmp alone.{kind} 2.{kind} && cmp alone.{kind} 3.{kind}")


@pytest.mark.parametrize("width", [1, 5, 40])
def test_a_tiny_picture_is_still_a_picture(sh, width):
    sh.write("board.json", full_board(sh))
    sh(f"for kind in png pdf; do render board.json --width {width} --coordinates -o x.$kind; done")
    sh("qpdf --check x.pdf")
    assert load(sh, "x.png").width == width


def test_an_svg_has_named_layers_and_shared_shapes(sh):
    project = full_board(sh)
    root = svg_of(sh, project, "--tile-ids")
    layers = {layer.get("id"): layer for layer in root.findall(f"{SVG}g")}
    assert list(layers) == ["terrain", "shores", "grid", "rivers", "roads", "walls", "borders",
                            "starts", "items", "objects", "pieces", "labels", "trays"]
    assert [use.get("id") for use in layers["terrain"].iter(f"{SVG}use")] == [
        tile["id"] for tile in tiles_of(sh, project)]
    ids = [element.get("id") for element in root.iter() if element.get("id")]
    assert len(ids) == len(set(ids))
    assert "hex_0_0" not in sh("render --format svg", json.dumps(project))


def test_a_large_svg_stays_small(sh):
    assert len(sh("mapgen island --layers 58 --seed 1 | render --no-textures --format svg")) < 600e3


def test_dpi_sets_the_size_on_paper(sh):
    flags = "--tile-mm 25.4 --dpi 300 --margin 0"
    assert svg_of(sh, board(sh), flags).get("width") == "101.6mm"
    assert "288 x 216 pts" in sh(f"render {flags} --format pdf | pdfinfo -", json.dumps(board(sh)))


def test_what_a_user_typed_stays_text(sh):
    project = {**board(sh, terrain={}, label={MARKUP: "<b>\x07&"}), "name": MARKUP}
    project["areas"][0]["polygons"] = [{"id": MARKUP, "corners": [0, 0, 9, 0, 9, 9]}]
    root = svg_of(sh, project, "--title '{name}' --tile-ids")
    assert {element.tag.removeprefix(SVG) for element in root.iter()} == {
        "svg", "title", "defs", "g", "path", "rect", "use", "text"}
    label, title = [text.text for text in root.iter(f"{SVG}text")]
    assert (label[:3], label[-1], title) == ("<b>", "&", MARKUP)
    assert root.find(f".//{SVG}use").get("id") == MARKUP
    assert MARKUP in sh("render --title '{name}' --format pdf | pdftotext - -", json.dumps(project))


def test_the_legend_counts_what_is_on_the_board(sh):
    project = board(sh, terrain={"square_0_0": "forest", "square_0_1": "water",
                                 "square_0_2": "water"}, object={"square_1_1": "redDwarf"})
    assert [text.text for text in svg_of(sh, project, "--legend").iter(f"{SVG}text")] == [
        "Water (2)", "Forest (1)", "Red Dwarf (1)"]


def test_coordinates_are_column_and_row_as_scripts_take_them(sh):
    root = svg_of(sh, board(sh, "--tile square --width 3 --height 1"), "--coordinates")
    assert [text.text for text in root.iter(f"{SVG}text")] == ["0,0", "1,0", "2,0"]


@pytest.mark.parametrize("command, kind", [("render", "png"), ("render", "svg"), ("render", "pdf"),
                                           ("print", "pdf")])
def test_a_missing_glyph_is_a_warning_or_with_strict_a_failure(sh, command, kind):
    sh.write("board.json", board(sh, label={"square_0_0": f"a{NO_SUCH_CHARACTER}"}))
    warning, = sh.warnings(f"{command} board.json -o drawn.{kind}").splitlines()
    assert "board.json: no font has all the characters" in warning
    kept = sh.write(f"kept.{kind}", "as it was")
    assert "--strict" in sh.error(f"{command} board.json --strict -o kept.{kind}")
    assert kept.read_text() == "as it was"


def test_a_pinned_font_is_the_only_one(sh):
    font = sh("fc-match --format '%{file}' 'DejaVu Serif'")
    sh("boardgen -o board.json")
    fonts = sh(f"render board.json --title Hi --font '{font}' --format pdf | pdffonts -")
    assert re.findall(r"\+(\S+)", fonts) == ["DejaVuSerif"]
    # DejaVu Sans has Hebrew, and DejaVu Serif has not.
    sh("render board.json --title שלום -o board.png")
    assert "no font has" in sh.warnings(f"render board.json --title שלום --font '{font}' >x")
    assert "board.json is not a font" in sh.error("render board.json --font board.json >x")
    assert "No such file" in sh.error("render board.json --font missing.ttf >x")


def test_the_protogames_samples_are_drawn(sh, reference):
    samples = sorted((reference / "samples/protogames").glob("*.json"))
    sh(f"render --strict '{reference}'/samples/protogames/*.json -o '{{n}}.png'")
    assert len(list(sh.folder.glob("*.png"))) == len(samples)


@pytest.mark.parametrize("ending", ["png", "svg", "pdf"])
def test_a_stream_is_drawn_alike_on_any_number_of_threads(sh, ending):
    sh("mapgen island --layers 4 --count 9 -o islands.jsonl; mkdir 1 4")
    for jobs in (1, 4):
        sh(f"render islands.jsonl --title '{{seed}}' --jobs {jobs} -o '{jobs}/{{n}}.{ending}'")
    sh("diff -r 1 4")
    assert len({path.read_bytes() for path in sh.folder.glob("4/*")}) == 9
