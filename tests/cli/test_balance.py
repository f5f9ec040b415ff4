"""Measuring maps and rules."""

import math
import xml.etree.ElementTree as ElementTree

import pytest

# In a race, the first seat is far nearer to the goal on one map, and just as far on the other.
LOPSIDED = "1.G......2\n"
FAIR = "1....G....2\n"
RACE = "simbattle bomber --bot easy --bot easy --set goal=race"


def wilson(points, trials):
    z = 1.959964
    reach = z * math.sqrt(points * (1 - points / trials) + z * z / 4)
    return [(points + z * z / 2 + sign * reach) / (trials + z * z) for sign in (-1, 1)]


def test_the_annotation_adds_up_the_results(sh):
    play = "mapgen arena --seed 1 | simbattle bomber --bot normal --bot normal --matches 60"
    results = sh.documents(f"{play} --events")
    balance = sh.document(f"{play} --annotate")["measures"]["balance"]
    ranks = [[player["rank"] for player in result["players"]] for result in results]
    points = sum(1 / ranked.count(1) for ranked in ranks if ranked[0] == 1)
    low, high = wilson(points, 60)
    assert [balance["seats"][0][key] for key in ("share", "low", "high")] == pytest.approx(
        [points / 60, low, high], abs=1e-4)
    low, high = wilson(ranks.count([1, 2]), 60 - ranks.count([1, 1]))
    assert balance["seat_bias"] == pytest.approx(max(0.5 - low, high - 0.5), abs=1e-4)
    assert balance["draw_rate"] == pytest.approx(ranks.count([1, 1]) / 60, abs=1e-4)
    assert balance["mean_seconds"] == pytest.approx(
        sum(result["ticks"] for result in results) / 3600, abs=1e-4)

    deaths = [(event["x"], event["y"]) for result in results for event in result["events"]
              if event["type"] == "died"]
    tiles = sh.documents(f"{play} --annotate | migrate --to tiles")
    assert all(tile.get("deaths", 0) == deaths.count((tile["col"], tile["row"])) for tile in tiles)
    assert sum(tile.get("harvest", 0) for tile in tiles) > 60


def test_keep_passes_the_fair_map_and_not_on_too_few_matches(sh):
    maps = f"{LOPSIDED}\n{FAIR}"
    for condition, kept in [("seat_bias<0.15", FAIR), ("share_1>=0.9", LOPSIDED)]:
        assert sh(f"{RACE} --matches 200 --keep '{condition}' | migrate -q --to text", maps) == kept
    assert "none of the 2 maps" in sh.warnings(f"{RACE} --matches 10 --keep 'seat_bias<0.15'", maps)


def test_heat_is_drawn_with_its_scale_even_if_there_is_none(sh):
    sh(f"{RACE} --matches 20 --annotate -o measured.json", FAIR)
    assert ">traffic<" in sh("render measured.json --heat traffic --format svg")
    assert ">harvest: none<" in sh("render measured.json --heat harvest --format svg")
    assert "should hold whole numbers" in sh.error("render measured.json --heat terrain -o a.png")
    assert "--annotate" in sh.error("mapgen arena | render --heat deaths -o a.png")


def test_a_sweep_plays_the_same_seeds_under_each_value(sh):
    play = "simbattle bomber --map duel --bot arcade --bot easy --matches 60"
    sweep = sh.document(f"{play} --sweep round_ticks=10,3000 --json --chart chart.svg")
    measures = {(measure["name"], measure.get("seat")): measure for measure in sweep["measures"]}
    ticks = [result["ticks"] for result in sh.documents(f"{play} --set round_ticks=3000")]
    assert [step["value"] for step in measures["ticks", None]["steps"]] == pytest.approx(
        [10, sum(ticks) / 60], abs=1e-4)
    assert measures["share", 1]["changes"] and not measures["crushed", 1]["changes"]
    chart = ElementTree.parse(sh.folder / "chart.svg").getroot()
    assert {"share", "ticks", "round_ticks", "3000", "seat 1: arcade"} <= set(chart.itertext())
    table = sh(f"{play} --sweep 'start_items=[],[\"kick\",\"punch\"]'")
    assert '["kick","punch"]' in table and "█" in table


@pytest.mark.parametrize("flags, cause", [
    ("--keep seat_bais'<'1", 'did you mean "seat_bias"?'),
    ("--keep share_3'<'1", 'unknown measure "share_3"'),
    ("--keep seat_bias", "in quotes"),
    ("--map duel --annotate", "without --map"),
    ("--map duel --sweep fuse_ticks=60", "2 to 100 values"),
    ("--map duel --sweep fuse_ticks=60,soon", 'found "soon"'),
    ("--map duel --chart a.svg", "need --sweep"),
])
def test_bad_usage_is_explained(sh, flags, cause):
    assert cause in sh.error(f"simbattle bomber {flags}", FAIR, status=2)
