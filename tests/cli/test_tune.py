"""botarena tune, and sweeps of a bot's settings. tests/arena has the studies of the search."""

import json
import random

import pytest

from conftest import wait_until
from test_conventions import on_terminal
from test_outside_bots import AMPLE, MOCK, mock
from test_report import table_of
from test_schemas import validator
from test_tournaments import lines_in

BAD_NORMAL = ("botarena tune bomber --bot normal:reaction=40,mistakes=0.2 --param reaction=0..60 "
              "--param mistakes=0..0.3 --map duel --seed 1")

# A bot is named by two numbers, and the one nearer to 7 and 0.25 wins.
REFEREE = """\
BEGIN {
    for (seat = 1; seat <= 2; ++seat) {
        split(ARGV[seat], numbers, "/")
        if (numbers[1] != int(numbers[1])) exit 1
        printf "%f ", -((numbers[1] - 7) / 20) ^ 2 - (numbers[2] - 0.25) ^ 2
    }
}
"""


def test_a_bad_bot_gains_and_an_independent_run_agrees(sh):
    tuned = sh.document(f"{BAD_NORMAL} --matches 1000 --out tuned --json")
    validator("tuning").validate(tuned)
    validator("tournament").validate(sh.document("cat tuned/run.json"))
    assert tuned["start"] == {"reaction": 40, "mistakes": 0.2}
    assert tuned["bot"] == "normal:reaction={reaction},mistakes={mistakes}".format(
        **tuned["params"])
    assert tuned["improved"] and tuned["test"]["matches"] == 200
    sh(f"botarena run bomber --bot 'new={tuned['bot']}' --bot old=normal:reaction=40,mistakes=0.2 "
       "--map duel --seed 5000 --matches 200 --out check")
    assert sh.document("botarena rate check --anchor old=0 --json")["bots"][0]["elo"] > 100

    results = [json.loads(line) for line in lines_in(sh, "tuned")]
    seeds = {bot: {result["seed"] for result in results if result["players"][0]["bot"] == bot}
             for bot in ("plus", "tuned")}
    assert len(seeds["tuned"]) == 100 and not seeds["plus"] & seeds["tuned"]
    assert len(sh.documents("botarena replay tuned 0 501 999")) == 3
    report = sh("botarena report tuned --format markdown")
    assert table_of(report, "Path of reaction")[-1] == ["1000", str(tuned["params"]["reaction"])]
    assert "Standings" not in report
    assert sh("botarena report tuned").count("The best guess so far") >= 2


def test_whole_and_fractional_values_reach_a_known_optimum(sh):
    sh.write("referee.awk", REFEREE)
    tuned = sh.document(
        "botarena tune near --referee 'awk -f referee.awk {bots}' --referee-style scores --bot "
        "'{n}/{x}' --param n=0..20@18 --param x=0..1 --matches 600 --out tuned --json")
    assert abs(tuned["params"]["n"] - 7) <= 1
    assert tuned["params"]["x"] == pytest.approx(0.25, abs=0.05)
    # Stored runs are resumed and replayed by following the search again, so it must not change.
    assert tuned["bot"] == "7/0.257"


def test_a_parameter_that_does_nothing_is_not_called_progress(sh):
    text = sh("botarena tune seats --referee 'echo 1 2' --bot 'b{x}' --param x=0..9 --matches 40 "
              "--out tuned")
    assert "was not shown to be stronger" in text


def test_the_progress_counts_the_matches_of_the_test_too(sh):
    """The referee is so slow that the bar is drawn after every match."""
    sh.write("referee.sh", "sleep 0.3; echo 1 2")
    _, shown = on_terminal(sh, "botarena tune seats --referee 'sh referee.sh' --bot 'b{x}' "
                               "--param x=0..9 --matches 4 --jobs 1 --out tuned")
    assert "1 of 4 matches" in shown


@pytest.mark.parametrize("more", ["", "--against easy --against normal"])
def test_a_killed_search_ends_like_an_unbroken_one(sh, more):
    command = f"{BAD_NORMAL} {more} --matches 400 --json"
    unbroken = sh(f"{command} --out unbroken --jobs 1")
    journal = sh.folder / "tuned/results.jsonl"
    size = (sh.folder / "unbroken/results.jsonl").stat().st_size
    for moment in sorted(random.Random(1).sample(range(size * 9 // 10), 8)):
        with sh.start(f"{command} --out tuned --jobs 3") as runner:
            wait_until(lambda: journal.exists() and journal.stat().st_size > moment)
            runner.kill()
    assert sh("botarena tune tuned --json") == unbroken
    assert lines_in(sh, "tuned") == lines_in(sh, "unbroken")


def test_more_matches_or_time_search_on_and_test_again(sh):
    sh(f"{BAD_NORMAL} --matches 100 --out tuned")
    before = lines_in(sh, "tuned")
    assert sh.document("botarena tune tuned --matches 160 --json")["test"]["matches"] == 30
    timed = sh.document("botarena tune tuned --for 1s --json")
    assert timed["matches"] == len(lines_in(sh, "tuned")) > 160 and "test" in timed
    assert sh.document("botarena tune tuned --json") == timed
    assert lines_in(sh, "tuned")[:100] == before
    assert "botarena tune tuned" in sh.error("botarena run tuned")


@pytest.mark.parametrize("flags, message", [
    ("--bot normal", "--param"),
    ("--bot normal --param greed", "expected NAME=LOW..HIGH"),
    ("--bot normal --param greed=9..3", "is empty"),
    ("--bot normal --param greed=0..5", "starts at 6, outside its range"),
    ("--bot normal --param gread=0..9", 'did you mean "greed"'),
    ("--bot normal --param aggression=0..2", "aggression"),
    ("--bot normal --param greed=0..9 --param greed=0..8", "twice"),
    ("--bot exec:true --param depth=1..9", "has no {depth}"),
    ("--bot 'exec:true {a} --b={b}' --param a=1..9", "{b} has no value"),
    ("--bot 'normal:reaction={r}' --param greed=0..9", "{r} has no value"),
    ("--bot normal --param greed=0..9 --against start=easy", "two bots"),
])
def test_a_mistake_is_named_before_anything_is_played(sh, flags, message):
    assert message in sh.error(f"botarena tune bomber {flags} --out tuned", status=2)
    assert not (sh.folder / "tuned").exists()


def test_braces_that_may_be_the_commands_own_are_kept(sh):
    sh.write("tune.json", {"game": "seats", "referee": "echo 1 2", "params": ["x=0..9"],
                           "bots": ["exec:true {x} ${HOME} {} | { awk '{print}'; }"]})
    [warning] = sh.warnings("botarena tune tune.json --matches 4 --out tuned").splitlines()
    assert "{print} has no --param" in warning


def test_a_bot_that_refuses_its_values_stops_the_tuner_and_leaves_no_folder(sh):
    sh.write("whole.sh", f"[ $1 -ge 0 ] && exec python3 -S '{MOCK}'")
    tune = (f"botarena tune bomber --set round_ticks=6 {AMPLE} --bot 'exec:sh whole.sh {{n}}' "
            "--matches 4 --out tuned")
    for flags in ("n=0..1", "n=0..1@0", "n=0..2 --against exec:false"):
        assert "at the start" in sh.error(f"{tune} --param {flags}")
    assert "The tuned bot is" in sh(f"{tune} --param n=0..2")


def test_a_bot_that_forfeits_every_match_is_not_called_tuned(sh):
    bot = mock("exit").replace(" exit", " exit {turn}")
    result = sh.attempt(f"botarena tune bomber {AMPLE} {bot} --param turn=0..2 --against idle "
                        "--matches 8 --out tuned")
    assert (result.returncode, result.stdout) == (1, b"")
    assert b"forfeited every match" in result.stderr
    assert "forfeited every match" in sh("botarena report tuned --format markdown")


def test_a_sweep_takes_a_setting_of_a_bot(sh):
    play = "simbattle bomber --map duel --bot normal --matches 20 --seed 1"
    sweep = sh.document(f"{play} --bot me=normal --sweep me:reaction=0,60 --json")
    ticks = next(measure for measure in sweep["measures"] if measure["name"] == "ticks")
    for reaction, step in zip((0, 60), ticks["steps"]):
        results = sh.documents(f"{play} --bot me=normal:reaction={reaction}")
        assert step["value"] == pytest.approx(sum(result["ticks"] for result in results) / 20)
    assert "unknown bot" in sh.error(f"{play} --bot easy --sweep me:greed=0,1", status=2)
    sh.attempt(f"{play} --bot 'me=exec:touch seen-{{n}}' --sweep me:n=1,2")
    assert sorted(path.name for path in sh.folder.iterdir()) == ["seen-1", "seen-2"]
