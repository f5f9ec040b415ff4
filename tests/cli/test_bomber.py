"""Battles and the campaign, as a user sets them up."""

import csv
import re

import pytest

from conftest import ROOT

FOUR = "--bot arcade " * 4


def events_of(result, kind):
    return [event for event in result["events"] if event["type"] == kind]


def test_the_stages_are_those_of_the_cartridge(sh, reference):
    stages = sh.document("simbattle campaign --print-rules")["stages"]
    with open(reference / "facts/nes-stages.tsv") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    assert len(stages) == len(rows) == 50
    for stage, row in zip(stages, rows):
        assert stage["monsters"] == {name: int(row[name]) for name in list(row)[1:9]
                                     if row[name] != "0"}
        assert [stage["item"], str(stage["soft"]), stage["released"], stage.get("bonus", "-")] == [
            row["powerup"].replace("bombs", "bomb"), row["soft_blocks"], row["released"],
            row["bonus_after"]]


def test_a_script_plays_and_the_events_tell_it(sh):
    sh.write("moves.txt", "right 26\nbomb left\nleft 25\ndown 13\n")
    result = sh.document("simbattle bomber --script moves.txt --bot idle --events", "1..+2\n.####")
    assert [(event["tick"], event["type"]) for event in result["events"][:4]] == [
        (27, "placed"), (147, "exploded"), (147, "soft-hit"), (178, "soft-gone")]
    assert events_of(result, "soft-hit") == [
        {"tick": 147, "type": "soft-hit", "seat": 1, "x": 3, "y": 0}]
    sh.write("moves.txt", "right 26\nbom\n")
    assert 'line 2: unknown command "bom"; did you mean "bomb"?' in sh.error(
        "simbattle bomber --map duel --script moves.txt --bot idle", status=2)


def test_a_painted_board_is_an_arena(sh):
    sh("boardgen --tile square --shape rectangle --width 7 --height 5 | boardgen edit "
       "--do 'paint forest 3,2' --do 'player red' --do 'player blue' "
       "--do 'start blue 0,0' --do 'start red 6,4' -o board.json")
    assert "the rule terrains.forest=hard" in sh.error("simbattle bomber board.json")
    snapshot = sh.document("simbattle bomber board.json --set terrains.forest=soft --stop-at 0")
    things = snapshot["view"]["areas"][0]["things"]
    assert {thing["seat"]: thing["at"] for thing in things} == {1: [6.5, 4.5], 2: [0.5, 0.5]}


def test_hints_survive_the_trip_through_a_project(sh):
    typed = "1.?I?.2\n.#M#G#D\n"
    assert sh("migrate | migrate --to text", typed) == typed
    sh("render --strict -o hints.png", typed)


def test_teams_play_the_best_of_three(sh):
    results = sh.documents(f"simbattle bomber --map brackets {'--bot normal ' * 4} --matches 20 "
                           "--set teams=1,1,2,2 --set best_of=3 --events")
    for result in results:
        first, mate, other, _ = result["players"]
        assert (first["team"], mate["team"], other["team"]) == (1, 1, 2)
        assert first["rank"] == mate["rank"]
        winners = [event["winners"] for event in events_of(result, "round-over")]
        assert len(winners) in (2, 3)
        assert winners.count([1, 2]) == first["stats"]["rounds"]


def test_a_bot_digs_its_way_to_the_goal_of_a_race(sh):
    results = sh.documents("simbattle bomber --bot normal --bot idle --set goal=race --matches 10",
                           "1..+.+..G\n.#.######\n...#2....")
    assert {(result["end"], result["players"][0]["rank"]) for result in results} == {("goal", 1)}


def test_only_arcade_punches_and_every_bot_fires_its_remote(sh):
    results = sh.documents("simbattle bomber --map classic --bot arcade --bot normal --matches 20 "
                           "--set start_items=punch,remote --set item_set=none")

    def total(seat, stat):
        return sum(result["players"][seat]["stats"][stat] for result in results)

    assert total(0, "punches") > 0 == total(1, "punches")
    assert min(total(0, "triggers"), total(1, "triggers")) > 100


def test_arcade_clears_the_first_stage(sh):
    results = sh.documents("simbattle campaign --bot arcade --set stage_count=1 --matches 100")
    assert sum(result["end"] == "cleared" for result in results) >= 90


def test_the_manuals_own_campaign_is_played(sh):
    page = (ROOT / "man/tilewright-campaign.6.md").read_text()
    sh.write("own.json", re.search(r"\n\n((    .*\n)+)", page).group(1))
    results = sh.documents("simbattle campaign --rules own.json --bot arcade --bot arcade "
                           "--matches 5 --events")
    slain = {event["monster"] for result in results for event in events_of(result, "monster-died")}
    assert {"hound", "balloom", "doll"} <= slain


@pytest.mark.parametrize("flags", [
    f"bomber --map classic {FOUR} --set item_set=all --set best_of=3 --set start_items=kick,punch",
    "campaign --bot arcade --bot normal --set stage=4 --set stage_count=3",
])
def test_a_snapshot_resumes_to_the_same_result(sh, flags):
    whole = sh(f"simbattle {flags} --matches 4")
    for tick in (0, 777, 4321, 9000, 10**9):
        assert sh(f"simbattle {flags} --matches 4 --stop-at {tick} | simbattle resume") == whole
    assert sh(f"simbattle {flags} --matches 4 --stop-at 100 --pretty "
              "| simbattle resume --stop-at 2000 | simbattle resume") == whole


def test_the_largest_arena_is_played_and_a_larger_one_refused(sh):
    result = sh.document("mapgen arena --size 128 | simbattle bomber --set start_bombs=64 "
                         "--set start_reach=64 --set round_ticks=2000")
    assert result["players"][0]["stats"]["bombs"] > 0
    assert "limit of 16,384 tiles" in sh.error("simbattle bomber", ("1" + "." * 128 + "\n") +
                                               ("." * 129 + "\n") * 127)


def test_two_starts_may_share_a_tile(sh):
    result = sh.document("boardgen edit --do 'start 2 0,0' | simbattle bomber --bot idle --bot idle"
                         " --set round_ticks=9", "1.+\n...\n")
    assert result["end"] == "time"
