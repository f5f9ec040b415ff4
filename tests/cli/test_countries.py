"""Boards cut to countries, regions and GeoJSON."""

import collections
import hashlib

import pytest

# At 24 across: rows, tiles, first id, and the digest of all ids, as Protogames' rules give them.
REFERENCE = {
    "Czechia": (17, 229, "hex_1_7", "f4c716588e10"),
    "Czechia --orientation flat-top": (13, 171, "hex_1_7", "64216a528a10"),
    "Czechia --tile square": (15, 192, "square_1_8", "c3cd2d3d35c3"),
    "Czechia --tile triangle": (10, 121, "triangle_1_7", "bce5af53cd1d"),
    "Japan --islands main": (33, 129, "hex_1_18", "4bfc17d6bc25"),
    "Japan": (34, 86, "hex_1_19", "5d492bfa21d3"),
    "Fiji": (31, 66, "hex_1_13", "316f2cee1e2b"),
    "Benelux": (42, 469, "hex_1_21", "d84346dc6517"),
}


@pytest.mark.parametrize("flags", REFERENCE)
def test_reference_boards(sh, flags):
    board = sh(f"boardgen --country {flags}")
    ids = [tile["id"] for tile in sh.documents("migrate --to tiles", board)]
    rows = sh.document("migrate --info", board)["layout"]["height"]
    digest = hashlib.sha1("|".join(ids).encode()).hexdigest()[:12]
    assert (rows, len(ids), ids[0], digest) == REFERENCE[flags]


def test_every_name_makes_its_board(sh):
    names = sh("boardgen --list countries").splitlines()
    assert len(names) == 240 + 16
    boards = sh.documents("xargs -d '\\n' -n 1 boardgen --islands all --country | migrate --info",
                          "\n".join(names))
    assert [board["name"] for board in boards] == names


@pytest.mark.parametrize("typed, name", [
    ("czech republic", "Czechia"), ("USA", "United States of America"), ("u.k.", "United Kingdom"),
    ("VISEGRAD group", "Visegrád Group"), ("Cote d’Ivoire", "Côte d'Ivoire"),
    ("Curac\u0327ao", "Curaçao"), ("the Netherlands", "Netherlands"), ("Niger", "Niger"),
    ("switz", "Switzerland"),
])
def test_names_as_people_type_them(sh, typed, name):
    assert sh.document(f'boardgen --country "{typed}"')["name"] == name


def test_wrong_names(sh):
    assert sh.error("boardgen --country Chechia", status=2) == (
        'boardgen: unknown country "Chechia"; did you mean "Czechia"?')
    assert "North Korea or South Korea" in sh.error("boardgen --country Korea", status=2)
    assert "Slovakia or Slovenia" in sh.error("boardgen --country Slov", status=2)


def test_a_regions_countries_get_tiles_by_their_areas(sh):
    tiles = sh.documents("boardgen --country Baltics --width 60 | migrate --to tiles")
    counts = collections.Counter(tile["country"] for tile in tiles)
    square_kilometres = {"Estonia": 45_300, "Latvia": 64_600, "Lithuania": 65_300}
    for country, area in square_kilometres.items():
        assert counts[country] / len(tiles) == pytest.approx(area / 175_200, abs=0.015)


def feature(name, *rings):
    def corners(west, south, east, north):
        return [[west, south], [east, south], [east, north], [west, north], [west, south]]

    geometry = {"type": "Polygon", "coordinates": [corners(*ring) for ring in rings]}
    return {"type": "Feature", "properties": {"name": name}, "geometry": geometry}


def test_an_outline_with_a_hole_and_a_border(sh):
    features = [feature("West", (0, 0, 1, 1), (0.25, 0.25, 0.75, 0.75)),
                feature("East", (1, 0, 2, 1))]
    sh.write("two.geojson", {"type": "FeatureCollection", "features": features})
    board = sh("boardgen --tile square --width 100 --outline two.geojson")
    counts = collections.Counter(
        tile["country"] for tile in sh.documents("migrate --to tiles", board))
    assert counts["West"] / counts["East"] == pytest.approx(0.75, abs=0.03)
    assert "does not know its outline" in sh.error("migrate --to link", board)


def test_bad_outlines(sh):
    sh.write("metres.json", feature("Plot", (500_000, 0, 500_100, 100)))
    assert "/geometry/coordinates/0/0/0: expected a number" in sh.error(
        "boardgen --outline metres.json")
    sh.write("point.json", {"type": "Point", "coordinates": [1, 2]})
    assert "no Polygon" in sh.error("boardgen -q --outline point.json")
