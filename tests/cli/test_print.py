"""print's PDFs, measured as poppler shows them."""

import json
import math
import re

import pytest
from PIL import Image, ImageStat

from conftest import ROOT
from helps import help_of
from pictures import (TILES, WHITE, board, colors_in, disagreement, full_board, ink_box, pdf_pages,
                      rgb)
from test_schemas import validator

BARE = "--no-labels --no-ruler"
MM_PER_INCH = 25.4


def printed(sh, project, flags, pixels_per_mm):
    sh(f"print {flags} -o board.pdf && qpdf --check board.pdf", json.dumps(project))
    return pdf_pages(sh, "board.pdf", pixels_per_mm * MM_PER_INCH)


def plan_of(sh, project, flags=""):
    plan = sh.document(f"print --plan {flags}", json.dumps(project))
    validator("print-plan").validate(plan)
    return plan


def text_of(sh, project, flags):
    return sh(f"print {flags} | pdftotext -layout - -", json.dumps(project)).split("\f")[:-1]


@pytest.mark.parametrize("tile, area", [("hexagon", math.sqrt(3) / 2), ("square", 1),
                                        ("triangle", math.sqrt(3) / 4)])
def test_a_25_mm_tile_is_25_mm(sh, tile, area):
    project = board(sh, f"--tile {tile} --shape triangle --side 1", lambda _: "#000001")
    flags = f"--tile-mm 25 --sheet fit --no-grid --no-crop-marks {BARE}"
    page, = printed(sh, project, flags, 50)
    left, _, right, _ = ink_box(page.point(lambda value: 255 * (value > 127)))
    darkness = 1 - ImageStat.Stat(page.convert("L")).mean[0] / 255
    size_by_area = math.sqrt(darkness * page.width * page.height / area) / 50
    assert ((right - left) / 50, size_by_area) == pytest.approx((25, 25), abs=0.1)


@pytest.mark.parametrize("tile", TILES)
def test_the_pages_put_together_give_the_whole_board(sh, tile):
    project = sh.document(f"mapgen island --tile {tile} --shape triangle --side 17 --seed 2")
    scale, margin, overlap = 2, 10, 5
    flags = f"--tile-mm 40 --no-textures {BARE}"
    plan = plan_of(sh, project, flags)
    assert 4 <= len(plan["pages"]) < plan["rows"] * plan["columns"]
    whole, = printed(sh, project, f"{flags} --sheet fit --no-crop-marks", scale)
    glued = Image.new("RGB", whole.size, WHITE)
    for page, image in zip(plan["pages"], printed(sh, project, flags, scale), strict=True):
        # What is left of a page after cutting, less the half of the dashed line that remains.
        right = page["width_mm"] - margin - (overlap + 0.5) * (page["column"] < plan["columns"])
        bottom = page["height_mm"] - margin - (overlap + 0.5) * (page["row"] < plan["rows"])
        part = image.crop([round(edge * scale) for edge in (margin, margin, right, bottom)])
        assert ink_box(part), "an empty page"
        glued.paste(part, [round((2 * margin - at) * scale) for at in page["board_at_mm"]])
    mean, worst = disagreement(glued, whole)
    assert mean < 3 and worst < 90


def test_the_usual_board_takes_two_a4_pages(sh):
    project = board(sh, "--layers 6")
    plan = plan_of(sh, project)
    assert (plan["width_mm"], plan["height_mm"]) == pytest.approx((275, 245.4), abs=0.05)
    assert {page["name"]: page["width_mm"] for page in plan["pages"]} == {"A1": 210, "A2": 210}
    first, second = text_of(sh, project, "")
    assert "A1 · row 1, column 1 · page 1 of 2 · 25 mm tiles" in re.sub(" +", " ", first)
    assert "lay over A2" in first and "lay over" not in second


def test_the_pdf_has_the_planned_pages_and_no_raster_image(sh):
    project, flags = full_board(sh), "--sheet A3 --extra-paper Letter --objects both --pieces"
    flags += " --legend --legend-place page --overview"
    pages = plan_of(sh, project, flags)["pages"]
    assert [(page["kind"], page.get("tokens")) for page in pages] == [
        ("overview", None), ("board", None), ("legend", None), ("tokens", 2 + 3 + 20)]
    sh(f"print {flags} -o board.pdf && qpdf --check board.pdf", json.dumps(project))
    sizes = re.findall(r"size: +([\d.]+) x ([\d.]+)", sh("pdfinfo -l 99 board.pdf"))
    assert [float(points) / 72 * MM_PER_INCH for size in sizes for points in size] == pytest.approx(
        [page[side] for page in pages for side in ("width_mm", "height_mm")], abs=0.01)
    assert len(sh("pdfimages -list board.pdf").splitlines()) == 2, "only the heading"
    assert "Castle (1)" in sh("pdftotext board.pdf -")


def test_tokens_take_the_objects_off_the_board_and_have_the_tiles_size(sh):
    project = board(sh, object={"square_1_1": "castle"})
    flags = f"--no-grid --tile-in 2 {BARE} --objects"
    page, tokens = printed(sh, project, f"{flags} tokens", 4)
    assert ink_box(page) is None
    left, top, right, bottom = ink_box(tokens.crop((0, 15 * 4, *tokens.size)))
    assert ((right - left) / 4, (bottom - top) / 4) == pytest.approx((50.8, 50.8), abs=0.6)
    assert all(ink_box(page) for page in printed(sh, project, f"{flags} both", 1))


def test_the_ruler_is_as_long_as_it_says(sh):
    flags = "--tile-mm 40 --sheet fit --no-crop-marks --no-labels --no-grid"
    page, = printed(sh, board(sh), flags, 10)
    dark = page.convert("L").point(lambda value: ord("#") if value < 128 else ord(" ")).tobytes()
    assert max(map(len, dark.split())) / 10 == pytest.approx(50, abs=0.3)
    assert "This is 50 mm" in sh("pdftotext board.pdf -")


def test_bleed_carries_the_colour_past_the_crop_marks_line(sh):
    project = board(sh, paint=lambda _: "#ff0000")
    page, = printed(sh, project, f"--sheet fit --bleed-mm 3 {BARE}", 10)
    assert page.size == pytest.approx((1260, 1010), abs=1)
    assert [page.getpixel((x, 500)) for x in (97, 103, 123)] == [WHITE, (255, 0, 0), (255, 0, 0)]
    assert ink_box(page.crop((0, 0, 95, 500))) == pytest.approx((25, 129, 85, 131), abs=1)


def test_saving_ink_saves_most_of_it(sh):
    def ink(flags):
        page, = printed(sh, full_board(sh), f"--sheet fit {flags}", 3)
        return 255 - ImageStat.Stat(page.convert("L")).mean[0]
    assert ink("--save-ink") < ink("") / 2.5


def test_switches_change_the_board(sh):
    project = board(sh, terrain={"square_0_0": "forest"}, start={"square_2_3": "1"})
    flags = f"--no-textures --no-starts --no-grid --sheet fit --margin-mm 0 {BARE}"
    page, = printed(sh, project, flags, 4)
    assert ink_box(page) == pytest.approx((0, 0, 100, 100), abs=1)
    assert colors_in(page.crop((2, 2, 98, 98))) == {rgb("#2d5016")}
    assert "3,2" in text_of(sh, project, "--coordinates")[0]


def test_a_board_that_does_not_fit_says_what_would(sh):
    project = board(sh, "--tile square --width 20 --height 12")
    message = sh.error("print --sheet A3 -o board.pdf", json.dumps(project))
    assert message.endswith("500 by 300 mm and does not fit A3 with its margins; "
                            "use --sheet A2 or --tile-mm 20")
    assert not (sh.folder / "board.pdf").exists()
    assert plan_of(sh, project, "--sheet A3 --tile-mm 20")["pages"][0]["width_mm"] == 420


def test_a_board_with_panels_is_told_the_largest_tile_that_fits(sh):
    sh("boardgen edit --script - -o b.json", "board tile=square width=10\npanel Rules width=60")
    message = sh.error("print b.json --sheet A4 --plan")
    size = int(message.partition("--tile-mm ")[2])
    sh(f"print b.json --sheet A4 --plan --tile-mm {size}")
    assert "does not fit" in sh.error(f"print b.json --sheet A4 --plan --tile-mm {size + 1}")


def test_stored_settings_are_the_defaults(sh):
    project = {**board(sh), "print": {"tile_mm": 30, "sheet": "a2", "overview": True}}
    stored, changed = plan_of(sh, project), plan_of(sh, project, "--paper letter --no-overview")
    assert [page["width_mm"] for page in stored["pages"]] == [210, 420]
    assert [page["width_mm"] for page in changed["pages"]] == [215.9]
    assert stored["tile_mm"] == changed["tile_mm"] == 30
    project["print"] = {"tile-mm": 30}
    assert 'did you mean "tile_mm"' in sh.error("print --plan", json.dumps(project))


def test_the_schema_knows_every_stored_setting(sh):
    schema = json.loads((ROOT / "schemas/project.schema.json").read_text())
    stored = {key: rule["enum"][-1] if "enum" in rule else
              rule.get("maximum", "8x10in" if rule.get("type") == "string" else True)
              for key, rule in schema["$defs"]["print"]["properties"].items()}
    flags = set(re.findall(r"^  --([a-z-]+)", help_of(sh, "print"), re.MULTILINE))
    assert flags - {key.replace("_", "-") for key in stored} == {
        "version", "keep-going", "area", "font", "strict", "tile-in", "plan", "pretty", "list",
        "allow", "secrets", "title", "numbering", "counters", "tileset", "match", "layer",
        "hide-layer", "shapes"}
    assert sh.document("migrate", json.dumps({**board(sh), "print": stored}))["print"] == stored


@pytest.mark.parametrize("flags, cause", [
    ("--ruler --margin-mm 2", "--ruler has no effect in a margin under 5 mm"),
    ("--overlap-mm 3 --sheet fit", "--overlap-mm has no effect"),
    ("--crop-marks", "without --sheet"), ("--pieces", "without players"),
])
def test_a_flag_without_effect_is_a_warning(sh, flags, cause):
    assert cause in sh.warnings(f"boardgen | print --plan {flags}")


@pytest.mark.parametrize("flags, cause", [
    ("--paper A4 --sheet A2", "exclude each other"), ("--tile-mm 9 --tile-in 1", "exclude"),
    ("--tile-mm 4", "from 5 to 200"), ("--paper B9", "--paper"), ("--pretty", "needs --plan"),
])
def test_bad_flags_are_usage_errors(sh, flags, cause):
    assert cause in sh.error(f"print {flags}", status=2)


def test_several_areas_need_a_choice(sh):
    project = board(sh)
    project["areas"].append({**board(sh, "--tile square --width 2")["areas"][0], "name": "cellar"})
    assert "--area from main, cellar" in sh.error("print --plan", json.dumps(project))
    assert plan_of(sh, project, "--area cellar")["width_mm"] == 50
