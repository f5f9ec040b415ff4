"""botarena matches, and what rate and report tell of parts of a run."""

import json
import math
import re

import pytest

from test_report import table_of
from test_schemas import validator

RUN = ("botarena run bomber --bot arcade --bot normal --bot easy --map duel --map classic "
       "--matches 120 --seed 1 --out night")


def numbers(sh, flags):
    return [int(line.split("\t")[0]) for line in sh(f"botarena matches night {flags}").splitlines()]


def lead(result, bot, other):
    ranks = {player["bot"]: player["rank"] for player in result["players"]}
    return ranks[other] - ranks[bot] if {bot, other} <= set(ranks) else None


def games(*rows):
    """Results from rows of a map, the bots by seat, and how often each of them won."""
    return "".join(json.dumps({"map": name, "players": [
        {"bot": first, "rank": rank}, {"bot": second, "rank": 3 - rank}]}) + "\n"
        for name, first, second, *wins in rows for rank in (1, 2) for _ in range(wins[rank - 1]))


def test_the_filters_agree_with_the_results(sh):
    sh(RUN)
    results = sorted(sh.documents("cat night/results.jsonl"), key=lambda result: result["match"])
    assert sh.documents("botarena matches night --json") == results
    for flag, margin in (("--won", 1), ("--drawn", 0), ("--lost", -1)):
        assert numbers(sh, f"--bot normal --against easy {flag}") == [
            result["match"] for result in results if lead(result, "normal", "easy") == margin]
    assert numbers(sh, "--bot easy --lost --map duel") == [
        result["match"] for result in results if result["map"] == "duel"
        and -1 in (lead(result, "easy", "arcade"), lead(result, "easy", "normal"))]
    assert numbers(sh, "--failed") == []
    assert 'did you mean "easy"' in sh.error("botarena matches night --bot esay", status=2)
    assert "unknown map" in sh.error("botarena matches night --map moon", status=2)
    assert "need --bot" in sh.error("botarena matches night --lost", status=2)


@pytest.mark.parametrize("form", ["", "--json"])
def test_the_list_pipes_into_replay_and_render(sh, form):
    sh(RUN)
    sh(f"botarena matches night --bot easy --lost {form} | sed -n 1,2p | botarena replay night "
       "| tee replays | render -o 'loss-{n}.html'")
    first, second = numbers(sh, "--bot easy --lost")[:2]
    assert sh("cat replays") == sh(f"botarena replay night {first}; botarena replay night {second}")
    assert len(list(sh.folder.glob("loss-*.html"))) == 2
    assert "line 2" in sh.error("botarena replay night", stdin="1\nnonsense\n")


def test_an_anchor_keeps_ratings_still_when_a_bot_arrives(sh):
    old = games(("", "a", "b", 75, 25))
    rate = "botarena rate --prior 0 --anchor b=1000 --json"
    for results in (old, old + games(("", "c", "a", 90, 10))):
        bots = {bot["bot"]: bot for bot in sh.document(rate, results)["bots"]}
        assert (bots["b"]["elo"], bots["b"]["error"]) == (1000, 0)
        assert bots["a"]["elo"] == pytest.approx(1000 + 400 * math.log10(3), abs=0.01)
        error = 1.96 * 400 / math.log(10) / math.sqrt(100 * 0.75 * 0.25)
        assert bots["a"]["error"] == pytest.approx(error, abs=0.01)
    assert "unknown bot" in sh.error("botarena rate --anchor z=0", old)


def test_ratings_split_by_map_and_by_seat(sh):
    results = games(("x", "a", "b", 30, 10), ("y", "b", "a", 30, 10))
    three_to_one = 400 * math.log10(3)
    for part, best_and_worst in (("map", ("x", "y")), ("seat", ("1", "2"))):
        rating = sh.document(f"botarena rate --prior 0 --anchor b=0 --by {part} --json", results)
        validator("ratings").validate(rating)
        assert {row[part]: row["elo"] for row in rating["parts"] if row["bot"] == "a"} == (
            pytest.approx(dict(zip(best_and_worst, (three_to_one, -three_to_one))), abs=0.01))
    assert "In seat 2" in sh("botarena rate --by seat", results)
    assert sh("botarena rate --by map --csv", results).startswith("map,bot,elo,")


def test_the_report_lists_losses_and_opens_some_from_several_runs(sh):
    sh(RUN)
    sh("botarena run bomber --bot twin=easy --bot easy --matches 20 --seed 900 --out other")
    report = sh("botarena report -q night other --anchor easy=500 --format markdown")
    assert ["easy", "+500", "0"] in [row[1:4] for row in table_of(report, "Standings")]
    verdicts = {frozenset(row[:2]): row[-1] for row in table_of(report, "Leads")}
    assert "luck" in verdicts[frozenset(("twin", "easy"))]
    losses = numbers(sh, "--bot normal --lost")
    assert f"It lost {len(losses)} of 80 matches" in report
    assert {row[0] for row in table_of(report, "Losses of normal")} < {
        f"night {number}" for number in losses}
    assert "botarena matches other --bot twin --lost" in report
    page = sh("botarena report -q night other")
    buttons = set(re.findall('data-replay="([^"]*)"', page))
    assert any(button.startswith("match-1-") for button in buttons)
    assert all(f'id="{button}"' in page for button in buttons)


def test_the_report_leaves_out_what_has_nothing_to_say(sh):
    sh("botarena run numbers --referee 'echo {bots}' --bot 1 --bot 2 --matches 40 --out night")
    report = sh("botarena report night --format markdown")
    assert re.findall("^## (.*)", report, re.M) == [
        "Standings", "Leads", "Head to head", "Ratings over time", "By seat", "Losses of 2"]
    assert table_of(report, "Leads")[0][-1] == "The lead is sure."
