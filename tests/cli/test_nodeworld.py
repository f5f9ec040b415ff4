"""Nodeworld's bases, build orders, sieges and seasons, as a designer uses them."""

import json

import pytest

SIEGE = "simbattle siege --seed 1"
SEASON = "simbattle season --map galaxy --seed 1"

# Ends with twelve marines at home.
OPENING = """
build capital
build extractor
build harvester
build dwelling
build dwelling
build barracks
train marine 12
"""


def timeline(sh, script, flags=""):
    return sh.document(f"simbattle base --json --seed 1 {flags}", script)["orders"]


def stats(result):
    return [player["stats"] for player in result["players"]]


@pytest.mark.parametrize("level", range(1, 6))
def test_a_base_is_eight_tiles_and_four_a_level_across(sh, level):
    info = sh.document(f"mapgen base --level {level} --seed 1 | migrate --info")
    assert info["tiles"] == (8 + 4 * level) ** 2


def test_a_seed_fixes_a_map_and_another_changes_it(sh):
    for generator in ("base --level 2", "galaxy"):
        first, second = sh.documents(f"mapgen {generator} --seed 7 --count 2")
        assert first["areas"] != second["areas"]
        assert sh.document(f"mapgen {generator} --seed 8 | migrate") == second


def test_impossible_bases_are_refused(sh):
    assert "levels 1 to 5" in sh.error("mapgen base --level 6", status=2)
    assert "capital of level 5" in sh.error("mapgen base --level 3 --capital 4", status=2)
    assert "levels 1 to 6" in sh.error("mapgen base --neutral --level 7", status=2)
    assert "mapgen base" in sh.error(f"mapgen galaxy --seed 1 | {SIEGE}")
    assert "mapgen galaxy" in sh.error("mapgen base --seed 1 | simbattle season --seed 1")


def test_overlapping_buildings_are_refused(sh):
    base = sh.document("mapgen base --neutral")
    base["areas"][0]["things"][1]["at"] = [4, 4]
    assert "the harvester at 3,3: it overlaps the capital at 4,4" in sh.error(
        SIEGE, json.dumps(base))
    assert "line 2: build dwelling 2,2: it overlaps the capital at 0,0" in sh.error(
        "simbattle base", "build capital 0,0\nbuild dwelling 2,2")


@pytest.mark.parametrize("key, value", [("level", 3), ("size", [3, 3])])
def test_a_guard_has_no_level_and_no_size(sh, key, value):
    base = sh.document("mapgen base --neutral")
    base["areas"][0]["things"][-1][key] = value
    assert f"remove its {key}" in sh.error(SIEGE, json.dumps(base))


def test_a_picture_has_levels_and_on_request_coverage(sh):
    plain, ground, air = (
        sh(f"mapgen base --neutral --level 4 | render --format svg {flags}")
        for flags in ("", "--overlay ground", "--overlay air"))
    assert plain.count(">4</text>") == 11
    assert "#ff4d3d" in ground and len(plain) < min(len(ground), len(air)) and ground != air


def test_a_timeline_says_what_each_order_waited_for(sh):
    # After the first capital, the second level lacks 250 food: 25 harvests of 10.
    first, second = timeline(sh, "build capital\nupgrade capital")
    assert (first["start"], first["finish"], first["waited"]) == (0, 55, {})
    assert second["waited"] == {"capital": 55, "food": 25 * 1200}
    assert second["finish"] == 55 + 25 * 1200 + 165
    assert "food 8h20m" in sh("simbattle base", "build capital\nupgrade capital")


def test_a_player_who_is_away_loses_what_overflows(sh):
    harvest = timeline(sh, "build capital\nwait 4h10m55s\nharvest")[-1]
    assert harvest["result"] == "120 food, 120 gold, 24 iron, 24 aluminum, 20 plutonium"


@pytest.mark.parametrize("script, reason", [
    ("build extractor\nbuild extractor time=1m", "it costs 300 iron, and there is only 200"),
    ("build university\nbuild research_lab\nbuild harvester\nbuild harvester\nbuild dwelling",
     "it costs 30 gold, and there is only 0; waiting would not help"),
    ("wait 2h\nbuild capital time=1h", "its time has passed"),
    ("build capitol", 'did you mean "capital"?'),
    ("warp 0,0", "needs a guild"),
])
def test_a_build_order_that_cannot_work_is_refused(sh, script, reason):
    error = sh.error("simbattle base -o base.json", script)
    assert f"line {len(script.splitlines())}: " in error and reason in error
    assert not (sh.folder / "base.json").exists()


def test_an_empty_script_is_refused(sh):
    sh.write("empty.txt", "# To come.")
    assert "no orders" in sh.error("simbattle base --script empty.txt")
    assert "is empty" in sh.error(f"mapgen base | {SIEGE} --script empty.txt")


def test_a_built_base_can_be_besieged_with_its_guards_and_research(sh):
    base = sh.document("simbattle base -o -", OPENING + "build research_lab\nresearch weapons")
    kinds = [thing["kind"] for thing in base["areas"][0]["things"]]
    assert kinds.count("nodeworld:marine") == 10
    assert sh.document(SIEGE, json.dumps(base))["rules"] == {"defender": {"weapons": 1}}


def test_seats_rank_by_outcome_then_losses_then_time(sh):
    bots = "--bot idle --bot random --bot assault --bot assault:unit=drone --bot planner"
    for result in sh.documents(f"{SIEGE} --map level-2 {bots} --set budget=50 --matches 5"):
        merits = [(-seat["captured"], seat["lost"], seat["seconds"]) for seat in stats(result)]
        ranks = [player["rank"] for player in result["players"]]
        assert [merit for _, merit in sorted(zip(ranks, merits))] == sorted(merits)
        assert max(seat["deployed"] for seat in stats(result)) <= 50


def test_a_deployment_file_lands_units_and_retreats(sh):
    sh.write("raid.txt", "deploy tank 2 at=-1,5 priority=capital\nretreat tick=30")
    result = sh.document(f"{SIEGE} --map neutral-3 --script raid.txt")
    assert (result["end"], result["ticks"], stats(result)[0]["deployed"]) == ("retreat", 30, 12)


def test_a_crowd_on_one_tile_is_drawn_once_with_its_number(sh):
    sh.write("raid.txt", "deploy marine 17 at=-3,-3\ndeploy marine 2 at=14,14")
    snapshot = sh.document(f"{SIEGE} --map neutral-1 --script raid.txt --stop-at 1")
    attackers = [thing for thing in snapshot["view"]["areas"][0]["things"] if "seat" in thing]
    assert [thing.get("label") for thing in attackers] == ["17", None, None]


@pytest.mark.parametrize("line, reason", [
    ("deploy marine at=3,3", "outside the base"),
    ("deploy tank 4", "it needs 24 housing, and only 20 is left"),
    ("deploy commander 2", "no more than 1 commander"),
    ("deploy marine at=-1,0 side=west", "give one of the two"),
])
def test_a_bad_deployment_is_refused(sh, line, reason):
    sh.write("raid.txt", line)
    error = sh.attempt(f"mapgen base --neutral | {SIEGE} --script raid.txt").stderr.decode()
    assert "raid.txt: line 1: " in error and reason in error


def test_a_neutral_base_is_a_quest_with_experience_and_items(sh):
    results = sh.documents(f"{SIEGE} --map neutral-2 --matches 200 --set attacker.xp=250")
    seats = [stats(result)[0] for result in results]
    assert {(seat["xp"], seat["level"]) for seat in seats} == {(200, 3)}
    assert 14 < sum(seat["warp_drives"] + seat["repair_kits"] for seat in seats) < 45
    assert stats(sh.document(f"{SIEGE} --map level-1"))[0]["xp"] == 0


def test_a_neutral_base_follows_the_rules(sh):
    usual, guarded = (
        sh.document(f"{SIEGE} --map neutral-2 --cheapest {flags}")["best"]["housing"]
        for flags in ("", "--set neutral.marines_per_level=10"))
    assert usual < guarded


def test_the_cheapest_army_wins_and_none_with_less_housing_does(sh):
    found = sh.document("mapgen base --level 1 --seed 3 -o base.json; "
                        f"{SIEGE} base.json --cheapest")
    sh.write("army.txt", found["best"]["script"])
    assert sh.document(f"{SIEGE} base.json --script army.txt --set budget=99")["end"] == "captured"
    marines = found["by_unit"]["marine"]["housing"]
    ends = [sh.document(f"{SIEGE} base.json --bot planner:unit=marine --set budget={budget}")["end"]
            for budget in (marines - 1, marines)]
    assert ends == ["retreat", "captured"]


def test_the_search_for_an_army_refuses_flags_that_need_a_match(sh):
    for flag in ("--replay match.json", "--events", "--annotate", "--sweep budget=5,9"):
        assert "plays no match" in sh.error(f"{SIEGE} --map level-1 --cheapest {flag}", status=2)


def test_a_seasons_history_adds_up_to_its_totals(sh):
    result = sh.document(f"{SEASON} --set days=6")
    assert len(result["players"]) == 4 and result["ticks"] == 6 * 72
    for player in result["players"]:
        history, totals = player["history"], player["stats"]
        assert len(history["nodes"]) == 6 and history["nodes"][-1] == totals["nodes"]
        assert totals["nodes"] == totals["captured"] + totals["encircled"] - totals["ceded"] > 0
        assert all(sum(history[name]) == totals[name] for name in ("points", "income", "lost"))
    assert sum(seat["conquered"] - seat["ceded"] for seat in stats(result)) == 0


def test_a_script_plays_a_guild_and_an_illegal_warp_is_refused(sh):
    sh.write("guild.txt", OPENING + "warp 6,0\nconnect 6,0")
    result = sh.document(f"{SEASON} --script guild.txt --bot idle --set days=3")
    assert [seat["nodes"] for seat in stats(result)] == [1, 0]
    assert stats(result)[0]["yield"] > 0
    sh.write("guild.txt", OPENING + "warp 6,0\nwarp 0,0 marine=1")
    assert "line 10: warp 0,0: a guild with territory may warp only next to it" in sh.error(
        f"{SEASON} --script guild.txt --bot idle --set days=3")


def test_a_painted_board_is_a_galaxy(sh):
    board = "boardgen --shape rectangle --width 5 --height 4 --palette galaxy"
    assert 'a galaxy has no "blank"' in sh.error(f"{board} | simbattle season --seed 1")
    result = sh.document(f"{board} | boardgen edit --do 'fill desert 0,0' "
                         "| simbattle season --seed 1 --set days=5")
    assert sum(seat["nodes"] for seat in stats(result)) == 20
