"""botarena rate."""

import csv
import io
import json

import pytest

TOURNAMENT = "botarena run bomber --bot arcade --bot normal --bot easy --seed 1 --matches 12"


def match(*players, **members):
    keys = ("bot", "rank", "team")
    return json.dumps({**members, "players": [dict(zip(keys, one)) for one in players]}) + "\n"


def test_any_games_results_can_be_rated(sh):
    teams = match(("b", 1, 1), ("c", 1, 1), ("a", 3, 2), ("a", 3, 2))
    pairs = sh.document("botarena rate --json", 3 * teams + match(("a", 1), ("b", 1)))["pairs"]
    assert [[pair[key] for key in ("a", "b", "wins", "draws", "losses")] for pair in pairs] == [
        ["b", "a", 6, 1, 0], ["c", "a", 6, 0, 0]]
    foreign = {"match": "final", "seed": -1, "ticks": 1.5, "map": 7, "players": [
        {"bot": "a", "rank": 1, "status": "DONE"}, {"bot": "b", "rank": 2.0, "status": "TIMEOUT"}]}
    assert sh.document("botarena rate --json", json.dumps(foreign))["bots"][1]["timeouts"] == 1
    assert "nothing to rate" in sh.error("botarena rate", match(("a", 1), ("a", 2)))
    assert 'found a "project"' in sh.error("boardgen | botarena rate")
    assert "the input is empty" in sh.error("botarena rate")
    assert "document 2: /players/1/rank" in sh.error(
        "botarena rate", teams + match(("a", 1), ("b", "second")))


def test_blocks_give_the_pentanomial_figures_in_any_order(sh):
    """The counts and figures are a reference case of fastchess and Fishtest."""
    outcomes = [(2, 2)] * 5 + [(2, 1)] * 20 + [(0, 2)] * 50 + [(0, 1)] * 30 + [(0, 0)] * 10
    results = []
    for block, (first, second) in enumerate(outcomes):
        results.append(match(("new", first), ("old", 1), match=2 * block, block=block))
        results.append(match(("old", 1), ("new", second), match=2 * block + 1, block=block))
    for model, llr in [("normalized", 1.2854), ("logistic", 1.6253)]:
        rating = sh.document(f"botarena rate --json --sprt 0,20 --sprt-model {model}",
                             "".join(reversed(results)))
        assert rating["sprt"]["llr"] == pytest.approx(llr, abs=0.001)
    pair = rating["pairs"][0]
    assert (pair["a"], rating["sprt"]["decision"]) == ("new", "continue")
    assert [pair["elo"], pair["error"]] == pytest.approx([30.288, 30.873], abs=0.01)


def test_a_result_counts_once_however_often_it_is_given(sh):
    sh(f"{TOURNAMENT} --out night; cp -r night copy")
    for inputs in ("night night/*", "night copy", "night <(cat night/results.jsonl)"):
        assert "12 repeats" in sh.warnings(f"botarena rate {inputs}")
        assert sh.document(f"botarena rate -q --json {inputs}")["matches"] == 12


def test_unlike_results_are_not_pooled_in_silence(sh):
    sh(f"{TOURNAMENT} --out usual; {TOURNAMENT} --out short --set fuse_ticks=99")
    assert 'its usual rules, and bomber with {"fuse_ticks":99}' in sh.warnings(
        "botarena rate usual short")
    sh("botarena run bomber --bot easy=normal --bot idle --matches 2 --out other")
    assert '"easy" is not the same bot' in sh.warnings("botarena rate usual other")
    sh(f"{TOURNAMENT} --out pool --map classic --map duel; botarena rate pool")


def test_conduct_adds_up_the_results(sh):
    sh(f"{TOURNAMENT} --out night")
    players = [player for result in sh.documents("cat night/results.jsonl")
               for player in result["players"]]
    for bot in sh.document("botarena rate night --json")["bots"]:
        for stat in ("kills", "suicides"):
            assert bot[stat] == sum(one["stats"][stat] for one in players
                                    if one["bot"] == bot["bot"])


def test_the_columns_are_the_statistics_that_the_results_have(sh):
    def table(stats):
        players = [{"bot": "a", "rank": 1, "stats": stats}, {"bot": "b", "rank": 2}]
        results = 2 * (json.dumps({"players": players}) + "\n")
        return [row[5:-3] for row in csv.reader(io.StringIO(sh("botarena rate --csv", results)))]

    assert table({}) == [[], [], []]
    assert table({"wood": 1.25, "games": 3, "crashes": 4, "=a,b": 5}) == [
        ["wood", "stat_games", "stat_crashes", "'=a,b"], ["2.5", "6", "8", "10"], [""] * 4]
    sh("botarena run rts --bot rush --bot idle --matches 2 --seed 1 --out night")
    columns = set(sh("botarena rate night --csv").splitlines()[0].split(","))
    assert columns & {"wood", "score", "suicides"} == {"wood", "score"}


def test_no_label_becomes_a_formula(sh):
    labels = ["=1+1", "+x", "-x", "@x", " =x", "\t=x", 'a,"b"', "two\nlines"]
    results = "".join(match((label, 1), ("plain", 2)) for label in labels)
    rows = list(csv.DictReader(io.StringIO(sh("botarena rate --csv", results))))
    assert [row["bot"] for row in rows] == [
        "'=1+1", "'+x", "'-x", "'@x", "' =x", "\\x09=x", 'a,"b"', "two\\nlines", "plain"]
    assert float(rows[-1]["elo"]) < 0
    pairs = list(csv.DictReader(io.StringIO(sh("botarena rate --pairs-csv", results))))
    assert (pairs[0]["a"], pairs[0]["wins"], pairs[1]["b"]) == ("'=1+1", "1", "'+x")


@pytest.mark.parametrize("ranks", [[(1, 2)], [(1, 1)], [(1, 1)] * 99, [(2, 1)] * 99])
def test_no_figure_is_ever_nan(sh, ranks):
    results = "".join(match(("a", first), ("b", second)) for first, second in ranks)
    for flags in ("--sprt 0,5", "--sprt 0,5 --json", "--csv", "--pairs-csv"):
        text = sh(f"botarena rate {flags}", results).lower()
        assert "nan" not in text and "inf" not in text
