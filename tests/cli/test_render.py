"""What render's pictures show, and at what size."""

import json
import math

import pytest
from PIL import Image, ImageChops

from pictures import (PLAYERS, TILES, WHITE, board, colors_in, data_url, full_board, ink_box, load,
                      picture, rgb, themed_board, tiles_of)

EXACT = "--tile-px 40 --margin 0"
PLAIN = f"{EXACT} --no-grid --no-textures"


def changed_box(first, second):
    return ImageChops.difference(first, second).getbbox()


def within(box, left, top, right, bottom):
    return left <= box[0] and top <= box[1] and box[2] <= right and box[3] <= bottom


@pytest.mark.parametrize("flags, size", [
    ("", (288, 224)), ("--scale 2", (576, 448)), ("--width 901", (901, 701)),
    ("--tile-px 10 --margin 1", (60, 50)), ("--tile-mm 25.4 --dpi 100 --margin 0", (400, 300)),
])
def test_the_size_follows_from_the_flags(sh, flags, size):
    assert picture(sh, board(sh), flags).size == size


def test_a_png_knows_its_print_size(sh):
    sh("boardgen | render --dpi 300 -o board.png")
    with Image.open(sh.folder / "board.png") as image:
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.02)


@pytest.mark.parametrize("tile", TILES)
def test_every_tile_has_its_colour_at_its_centre(sh, tile):
    project = sh.document(f"mapgen island --tile {tile} --shape circle --layers 5 --seed 3")
    image = picture(sh, project, "--tile-px 40 --no-textures --viewport -12,-12,24,24 --margin 0")
    for flat in tiles_of(sh, project):
        center = ((flat["x"] + 12) * 40, (flat["y"] + 12) * 40)
        assert image.getpixel(center) == rgb(flat["color"])


@pytest.mark.parametrize("tile", TILES)
def test_there_are_no_seams(sh, tile):
    project = board(sh, f"--tile {tile} --shape rectangle --width 30", lambda _: "#010203")
    image = picture(sh, project, "--no-grid --width 1013 --background transparent", "RGBA")
    assert colors_in(image.crop((100, 100, 900, 800))) == {(1, 2, 3, 255)}
    assert image.getpixel((0, 0))[3] == 0


def test_a_picture_may_be_wider_than_a_cairo_surface(sh):
    project = board(sh, "--tile square --width 1000 --height 1", lambda _: "#00ff00")
    image = picture(sh, project, "--width 40000 --margin 0 --grid-color black --grid-width 0.1")
    assert image.size == (40000, 40)
    middle = image.crop((400, 0, 440, 40))
    assert [middle.getpixel(at) for at in [(20, 20), (0, 20), (20, 0)]] == [
        (0, 255, 0), (0, 0, 0), (0, 0, 0)]
    for left in (31960, 32000, 32760, 39000):
        assert changed_box(image.crop((left, 0, left + 40, 40)), middle) is None


@pytest.mark.parametrize("layer, value, flag", [
    ("object", "castle", "--no-objects"), ("item", "fire", "--no-items"),
    ("start", "3", "--no-starts"), ("start", "#123456", "--no-starts"),
])
def test_things_stand_on_their_tile_and_can_be_left_out(sh, layer, value, flag):
    blank, project = picture(sh, board(sh), EXACT), board(sh, **{layer: {"square_1_2": value}})
    assert within(changed_box(picture(sh, project, EXACT), blank), 80, 40, 120, 80)
    assert changed_box(picture(sh, project, f"{EXACT} {flag}"), blank) is None


def test_a_long_label_stays_near_its_tile(sh):
    project = board(sh, label={"square_1_2": "WWWWWWWWWWWWWWWWWWWW and many more words\nthan fit"})
    assert within(ink_box(picture(sh, project, PLAIN)), 76, 38, 124, 82)


@pytest.mark.parametrize("course, box", [("through", (60, 60, 100, 60)),
                                         ("along", (80, 40, 80, 80))])
@pytest.mark.parametrize("kind", ["road", "river", "wall"])
def test_lines_run_through_tiles_or_along_sides(sh, kind, course, box):
    project = board(sh)
    project["areas"][0]["lines"] = [
        {"kind": kind, "course": course, "tile": "square_1_1", "side": 1}]
    assert ink_box(picture(sh, project, PLAIN)) == pytest.approx(box, abs=5)


def test_borders_run_where_the_country_changes(sh):
    project = board(sh, country={f"square_{row}_0": "west" for row in range(3)})
    assert ink_box(picture(sh, project, PLAIN)) == pytest.approx((40, 0, 40, 120), abs=4)
    project["areas"][0]["country"] = {"name": "Two", "islands": "all", "borders": False}
    assert ink_box(picture(sh, project, PLAIN)) is None


def test_trays_come_with_a_position_and_hold_what_is_not_on_the_board(sh):
    project = {**board(sh), "players": PLAYERS}
    assert picture(sh, project, EXACT).size == (160, 120)
    project["areas"][0]["pieces"] = [
        {"player": "#1565c0", "kind": "cube", "number": number, "tile": "square_0_0"}
        for number in (1, 2)]
    image = picture(sh, project, EXACT)
    assert rgb("#c62828") in colors_in(image.crop((0, 125, image.width, image.height)))
    assert rgb("#1565c0") in colors_in(image.crop((0, 0, image.width - 165, 120)))
    assert ">×18<" in sh("render --format svg", json.dumps(project))
    assert picture(sh, project, f"{EXACT} --no-trays").size == (160, 120)


def test_a_themes_images_cover_tiles_without_seams(sh):
    project = themed_board(sh, data_url(Image.new("RGB", (7, 5), (255, 255, 0))),
                           data_url(Image.new("RGB", (8, 8), (128, 128, 128)), "JPEG"))
    image = picture(sh, project, "--tile-px 100.3 --margin 0 --no-grid")
    assert colors_in(image.crop((110, 5, 395, 295))) == {(255, 255, 0)}
    assert image.getpixel((50, 50)) == (128, 128, 128)


def test_what_cannot_be_drawn_is_named_once_and_leaves_the_flat_colour(sh):
    project = themed_board(sh, "https://example.invalid/moss.png", "data:image/png;base64,AAAA")
    project["areas"][0]["layers"]["object"]["tiles"].update(square_1_1="ufo", square_1_2="ufo")
    sh.write("board.json", project)
    fetched, damaged, unknown = sh.warnings(
        f"render board.json {EXACT} --no-grid -o board.png").splitlines()
    assert 'terrain "moss"' in fetched and "never fetched" in fetched
    assert 'object "hut"' in damaged and "neither a PNG nor a JPEG" in damaged
    assert 'object "ufo" is not drawn' in unknown
    assert colors_in(load(sh, "board.png")) == {rgb("#102030")}


def test_free_polygons_are_drawn_in_order_and_need_an_area(sh):
    project = board(sh, terrain={"under": "#ff0000", "over": "#0000ff"})
    project["areas"][0]["polygons"] = [{"id": "under", "corners": [0, 0, 2, 0, 2, 1, 0, 1]},
                                       {"id": "over", "corners": [1, 0, 3, 0, 3, 1, 1, 1]}]
    image = picture(sh, project, PLAIN)
    assert [image.getpixel((x, 20)) for x in (20, 60)] == [(255, 0, 0), (0, 0, 255)]
    project["areas"][0]["polygons"][1]["corners"] = [1, 0, 2, 0, 3, 0]
    assert 'tile "over" has no area' in sh.error("render -o flat.png", json.dumps(project))


@pytest.mark.parametrize("kind, convert", [("png", "cp far.png seen.png"),
                                           ("svg", "rsvg-convert far.svg -o seen.png"),
                                           ("pdf", "pdftoppm -r 96 -png -singlefile far.pdf seen")])
def test_an_infinite_board_looks_the_same_far_from_the_origin(sh, kind, convert):
    def draw(place):
        project = board(sh, "--tile square --shape infinite",
                        object={f"inf_s_{place}_{place}": "castle"})
        project["areas"][0]["layout"]["runs"] = [[place, place, 1]]
        sh(f"render {EXACT} -o far.{kind}; {convert}", json.dumps(project))
        return load(sh, "seen.png")
    near, far = draw(0), draw(999_999_990)
    assert near.size == (120, 120)
    assert max(high for _, high in ImageChops.difference(near, far).getextrema()) < 8


def test_several_areas_stand_side_by_side_unless_one_is_chosen(sh):
    project = board(sh, paint=lambda _: "#ff0000")
    project["areas"].append({**board(sh, paint=lambda _: "#0000ff")["areas"][0], "name": "cellar"})
    assert {(255, 0, 0), (0, 0, 255)} <= colors_in(picture(sh, project))
    assert colors_in(picture(sh, project, f"{PLAIN} --area cellar")) == {(0, 0, 255)}
    assert 'did you mean "cellar"' in sh.error("render --area celar >x", json.dumps(project))


def test_a_viewport_is_a_part_of_the_whole_picture(sh):
    project = sh.document("mapgen arena --seed 1")
    part = picture(sh, project, EXACT).crop((80, 40, 240, 160))
    for viewport in ("2,1,4,3", "square_3_5:square_1_2"):
        assert changed_box(picture(sh, project, f"{EXACT} --viewport {viewport}"), part) is None
    assert "misses the board" in sh.error("mapgen arena | render --viewport 50,0,1,1 >x")
    assert "magnified too much" in sh.error(
        "mapgen arena | render --viewport 0,0,0.1,0.1 --margin 0 --width 100000 >x")


def test_a_minimap_shows_what_the_viewport_leaves_out(sh):
    project = board(sh, terrain={"square_2_3": "#0000ff"})
    flags = "--width 600 --viewport 0,0,2,2"
    assert (0, 0, 255) not in colors_in(picture(sh, project, flags))
    assert (0, 0, 255) in colors_in(picture(sh, project, f"{flags} --minimap"))


def test_a_contact_sheet_holds_every_good_project_in_order(sh):
    colors = ["#ff0000", "#00ff00", "#0000ff"]
    lines = [json.dumps(board(sh, paint=lambda _, color=color: color)) for color in colors]
    lines.insert(1, "{}")
    command = f"render --contact-sheet --columns 3 --keep-going {PLAIN} -o sheet.png"
    assert "document 2" in sh.error(command, "\n".join(lines))
    image = load(sh, "sheet.png")
    assert [image.getpixel((image.width * sixth // 6, 60)) for sixth in (1, 3, 5)] == [
        rgb(color) for color in colors]


def test_a_diff_marks_changed_added_and_removed_tiles(sh):
    sh.write("old.json", board(sh, "--tile square --width 4 --height 2"))
    sh.write("new.json", board(sh, "--tile square --width 3 --height 3", wood={"square_1_1": "9"}))
    result = sh.attempt("render --diff old.json new.json --tile-px 100 --margin 0 -o diff.png")
    assert (result.returncode, result.stderr) == (3, b"")
    image = load(sh, "diff.png")
    # Each side is as wide as the wider board, under a caption of 0.288 tiles.
    marks = {(row, column): image.getpixel((image.width - 350 + 100 * column, 100 * row + 40))
             for row, column in [(0, 0), (1, 1), (2, 0), (1, 3)]}
    assert image.getpixel((150, 140)) == rgb("#f0a000")
    assert marks == {(0, 0): WHITE, (1, 1): rgb("#f0a000"), (2, 0): rgb("#0072b2"),
                     (1, 3): rgb("#c2185b")}
    legend = sh("render --diff old.json new.json --format svg || test $? = 3")
    assert all(entry in legend for entry in ["Changed (1)", "Added (3)", "Removed (2)"])


def test_a_diff_of_equal_boards_succeeds_and_needs_one_project_a_side(sh):
    sh.write("old.json", full_board(sh))
    sh("migrate old.json --pretty -o new.json; render --diff old.json new.json -o diff.png")
    assert "a second map where one is needed" in sh.error(
        "cat old.json new.json | render --diff - new.json -o diff.png")


def test_a_diff_of_infinite_boards_ignores_their_blank_margins(sh):
    for name, length in (("old.json", 1), ("new.json", 4)):
        project = board(sh, "--tile square --shape infinite",
                        terrain={f"inf_s_{x}_0": "water" for x in range(length)})
        project["areas"][0]["layout"]["runs"] = [[0, 0, length]]
        sh.write(name, project)
    legend = sh("render --diff old.json new.json --format svg || test $? = 3")
    assert all(entry in legend for entry in ["Changed (3)", "Added (0)", "Removed (0)"])


def test_a_diff_sees_buildings_and_a_worlds_items(sh):
    base = sh.document("mapgen base --level 2 --seed 1 | tee old.json")
    base["areas"][0]["things"][0]["level"] = 1
    sh.write("new.json", base)
    result = sh.attempt("render --diff old.json new.json -o d.png --changes -")
    assert result.returncode == 3 and b"level=1" in result.stdout
    sh("mapgen world --template empty --seed 1 -o old.json")
    sh("mapgen edit old.json --do 'item Axe damage=30' -o new.json")
    assert "the attachment world" in sh("render --diff old.json new.json -o d.png --changes -")


def test_a_diff_refuses_an_overlay_that_it_would_not_draw(sh):
    sh("mapgen arena --seed 1 -o map.json")
    assert "has no overlay" in sh.error("render --diff map.json map.json --overlay danger -o x.png")


def test_an_unknown_overlay_gets_the_names_of_those_there_are(sh):
    sh("simbattle bomber --map duel --seed 1 --replay duel.json")
    assert "choose from danger" in sh.error("render duel.json --overlay zzz -o x.png")


@pytest.mark.parametrize("flags, cause", [
    ("--width 9 --scale 2", "exclude each other"), ("-o map.bmp", 'format from ".bmp"'),
    ("--tile-ids", "is for SVG"), ("--columns 2", "needs --contact-sheet"),
    ("--diff one.json", "needs two files"), ("--viewport 1,2,3", "X,Y,WIDTH,HEIGHT"),
    ("--viewport 0,0,nan,1", "X,Y,WIDTH,HEIGHT"), ("--background blu", "not a colour"),
])
def test_bad_flags_are_usage_errors(sh, flags, cause):
    assert cause in sh.error(f"render {flags}", status=2)


def test_a_huge_board_shrinks_by_default_and_a_huge_picture_is_refused(sh):
    project = board(sh, "--tile square --width 1000 --height 1")
    assert picture(sh, project).width == math.ceil(1000.5 * 8)
    assert "limited to 200,000 pixels" in sh.error("render --tile-px 300 >x", json.dumps(project))
