"""CSV for spreadsheets, and UVTT for virtual tabletops."""

import base64
import csv
import io

import pytest
from PIL import Image

GRID = "water,forest,forest\nwater,desert,mountain\n"


def test_a_grid_of_names_is_a_map_and_comes_back(sh):
    assert [tile["terrain"] for tile in sh.documents("migrate --to tiles", GRID)] == sum(
        csv.reader(io.StringIO(GRID)), [])
    assert sh("migrate --to csv", GRID) == GRID


@pytest.mark.parametrize("text", [
    GRID.replace(",", ";"),
    GRID.replace(",", "\t"),
    "sep=;\n" + GRID.replace(",", " ; "),
    GRID.upper(),
    GRID.replace("water", '"Water"'),
])
def test_csv_as_spreadsheets_save_it(sh, text):
    assert sh("migrate", text) == sh("migrate", GRID)


def test_a_title_is_passed_over_with_a_warning(sh):
    run = sh.attempt("migrate", "Mapa de São Tomé,,\n\n" + GRID)
    assert run.stdout.decode() == sh("migrate", GRID) and b"heading" in run.stderr


def test_a_blank_line_begins_a_new_map_with_a_warning(sh):
    assert "line 3: a new map begins" in sh.warnings("migrate", GRID.replace("\n", "\r\r\n"))


def test_a_slip_in_a_grid_is_placed(sh):
    assert 'line 2, field 2: unknown terrain "dessert"' in sh.error(
        "migrate", GRID.replace("desert", "dessert"))
    assert "line 2: the map is ragged" in sh.error("migrate", GRID.replace(",mountain", ""))


def test_csv_says_what_it_leaves_out(sh):
    assert "the start layer" in sh.warnings("mapgen arena | migrate --to csv")


def test_uvtt_has_the_picture_with_chained_walls_doors_and_lights(sh):
    table = sh.document("migrate | boardgen edit --do 'object campfire 1,1' | migrate --to uvtt",
                        "wall,wall,wall,wall\nwall,floor,floor,door\nwall,wall,wall,wall\n")
    assert table["resolution"] == {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 4, "y": 3},
                                   "pixels_per_grid": 100}
    assert Image.open(io.BytesIO(base64.b64decode(table["image"]))).size == (400, 300)

    def points(line):
        return [(point["x"], point["y"]) for point in line]

    assert list(map(points, table["line_of_sight"])) == [[(4, 1), (1, 1), (1, 2), (4, 2)]]
    assert [points(door["bounds"]) for door in table["portals"]] == [[(3.5, 1), (3.5, 2)]]
    assert points(light["position"] for light in table["lights"]) == [(1.5, 1.5)]


@pytest.mark.parametrize("source", [
    "mapgen arena",
    "mapgen island --tile hexagon --width 9 | boardgen edit --do 'brush dungeon:wall ring:2'"])
def test_no_uvtt_wall_begins_where_another_ends(sh, source):
    """Foundry's importer makes a wall of no length wherever a point follows itself."""
    walls = sh.document(f"{source} | migrate -q --to uvtt")["line_of_sight"]
    points = [point for wall in walls for point in wall]
    assert max(map(len, walls)) > 4
    assert all(point != following for point, following in zip(points, points[1:]))


@pytest.mark.parametrize("width, pixels", [(81, 100), (100, 81), (200, 50)])
def test_a_uvtt_square_has_at_least_50_pixels(sh, width, pixels):
    table = sh.document(f"boardgen --tile square --width {width} --height 1 | migrate --to uvtt")
    assert table["resolution"]["pixels_per_grid"] == pixels
    assert Image.open(io.BytesIO(base64.b64decode(table["image"]))).size == (width * pixels, pixels)


def test_a_uvtt_too_wide_for_50_pixels_says_so(sh):
    assert "Foundry may need 50" in sh.warnings(
        "boardgen --tile square --width 400 --height 1 | migrate --to uvtt")


def test_the_uvtt_of_a_pixel_world_is_lit_as_render_lights_it(sh):
    sh("mapgen world --template empty --size 200x160 --seed 1 -o world.json")
    table = sh.document("migrate -q world.json --to uvtt")
    pixels = table["resolution"]["pixels_per_grid"]
    sh(f"render world.json --no-grid --tile-px {pixels} -o world.png")
    assert base64.b64decode(table["image"]) == (sh.folder / "world.png").read_bytes()
