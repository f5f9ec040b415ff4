"""botarena run: schedules, the journal, shards, run files and referees."""

import fcntl
import json
import random
import re
import shutil
import signal
import sys

import jsonschema
import pytest

from conftest import ROOT, wait_until

FIELD = "botarena run bomber --bot arcade --bot normal --bot easy --seed 1"
TOURNAMENT = f"{FIELD} --out night"
DUEL = "botarena run bomber --bot normal --bot easy --map duel --seed 1"

# The higher number wins, and a bot called "fails" crashes.
REFEREE = """\
import json, sys
match = json.loads(input())
assert sys.argv[1:] == [f"seed={match['seed']}", *(bot["command"] for bot in match["players"])]
print("Some chatter first.")
print(json.dumps({"ticks": 9, "players": [
    {"rank": 99, "status": "crash"} if bot == "fails" else
    {"rank": 50 - int(bot), "stats": {"kills": 1}} for bot in sys.argv[2:]]}))
"""


def lines_in(sh, folder):
    lines = [line for journal in (sh.folder / folder).glob("results*.jsonl")
             for line in journal.read_text().splitlines()]
    return sorted(lines, key=lambda line: json.loads(line)["match"])


def test_the_tournament_ranks_the_bots_with_intervals_apart(sh):
    sh(f"{TOURNAMENT} --matches 600")
    bots = sh.document("botarena rate night --json")["bots"]
    assert [(bot["bot"], bot["games"]) for bot in bots] == [
        ("arcade", 400), ("normal", 400), ("easy", 400)]
    for better, worse in zip(bots, bots[1:]):
        assert better["elo"] - better["error"] > worse["elo"] + worse["error"]
    assert sum(bot["elo"] for bot in bots) == pytest.approx(0, abs=0.01)
    assert "Head to head" in sh("botarena rate night")


@pytest.mark.parametrize("schedule", ["round-robin", "swiss"])
def test_a_run_killed_twenty_times_ends_like_an_unbroken_one(sh, schedule):
    command = f"{FIELD} --bot random --schedule {schedule} --matches 1000"
    sh(f"{command} --out unbroken --jobs 1")
    journal = sh.folder / "night/results.jsonl"
    size = (sh.folder / "unbroken/results.jsonl").stat().st_size
    for moment in sorted(random.Random(1).sample(range(size * 9 // 10), 20)):
        with sh.start(f"{command} --out night --jobs 3") as runner:
            wait_until(lambda: journal.exists() and journal.stat().st_size > moment)
            runner.kill()
    sh(f"{command} --out night")
    assert lines_in(sh, "night") == lines_in(sh, "unbroken")


def test_a_torn_line_and_a_hole_are_played_again_and_a_run_can_be_extended(sh):
    sh(f"{FIELD} --matches 59 --out unbroken")
    sh(f"{TOURNAMENT} --matches 40 --jobs 1")
    lines = lines_in(sh, "night")
    sh.write("night/results.jsonl", "\n".join(lines[:7] + lines[8:])[:-9])
    result = sh.attempt("botarena rate night --json")
    assert b"night has gaps, with 1 match missing: 7" in result.stderr
    rating = json.loads(result.stdout)
    assert (rating["matches"], rating["planned"], rating["gaps"]) == (38, 40, [[7, 7]])
    assert sh("botarena run night") == "Played 2 matches; night now holds 40 results.\n"
    sh(f"{TOURNAMENT.replace('--seed 1', '')} --matches 60")
    assert lines_in(sh, "night") == lines_in(sh, "unbroken")
    assert len(lines_in(sh, "night")) == 60


def test_seven_shards_end_like_an_unbroken_run(sh):
    sh(f"{FIELD} --seats 3 --matches 200 --out unbroken")
    shard = f"{TOURNAMENT} --seats 3 --matches 200 --jobs 1 --shard"
    sh(f"for i in 0 1 2 4 5 6; do {shard} $i/7 & done; wait")
    assert "from shard 3 of 7" in sh.warnings("botarena rate night")
    sh(f"{shard} 3/7")
    assert lines_in(sh, "night") == lines_in(sh, "unbroken")
    assert sh("botarena rate night") == sh("botarena rate unbroken")
    assert sh(f"{shard} 0/2").startswith("Played 0 matches")

    shutil.copy(sh.folder / "unbroken/results.jsonl", sh.folder / "night")
    assert "201 repeats" in sh.warnings("botarena rate night")
    assert sh("botarena rate -q night") == sh("botarena rate unbroken")


def test_the_manuals_recipe_for_gnu_parallel(sh):
    if not shutil.which("parallel"):
        pytest.skip("GNU parallel is not installed")
    recipe = re.search(r"^    (parallel .*)", (ROOT / "man/botarena.1.md").read_text(), re.M)
    sh.write("league.json", {"game": "bomber", "bots": ["normal", "easy"], "maps": "duel",
                             "matches": 64, "out": "night"})
    sh.warnings(f"export HOME=$PWD; {recipe.group(1)}; {DUEL} --matches 64 --out unbroken")
    assert lines_in(sh, "night") == lines_in(sh, "unbroken")


def test_a_directory_belongs_to_one_run(sh):
    sh(f"{TOURNAMENT} --matches 6 --set fuse_ticks=99 --set flame_ticks=20")
    same = f"{TOURNAMENT} --matches 6 --set flame_ticks=20 --set fuse_ticks=99"
    assert sh(same).startswith("Played 0 matches")
    journal = sh.folder / "night/results.jsonl"
    before = journal.read_bytes()
    for change, name in [("--set fuse_ticks=98", "rules"), ("--bot idle", "bots"),
                         ("--map duel", "maps"), ("--schedule gauntlet", "schedule")]:
        assert f'"{name}" differs' in sh.error(f"{same} {change}")
    assert "--seats cannot go with it" in sh.error("botarena run night --seats 3", status=2)
    with open(journal, encoding="utf-8") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        assert "another botarena" in sh.error(same)
    assert journal.read_bytes() == before

    sh(f"{FIELD.replace('--seed 1', '--seed 2')} --matches 6 --out other")
    shutil.copy(sh.folder / "other/results.jsonl", sh.folder / "night/results-1-of-2.jsonl")
    assert "line 1: this result's seed does not fit" in sh.error("botarena rate night")


def test_a_failed_write_stops_the_run_and_loses_nothing(sh):
    assert "cannot write night/results.jsonl: File too large" in sh.error(
        f"ulimit -f 8; {TOURNAMENT} --matches 60")
    sh(f"{TOURNAMENT} --matches 60; {FIELD} --matches 60 --out unbroken")
    assert lines_in(sh, "night") == lines_in(sh, "unbroken")


def test_a_run_can_be_rated_while_it_goes_and_says_how_to_resume(sh):
    journal = sh.folder / "night/results.jsonl"
    with sh.start(f"{TOURNAMENT} --for 1h --jobs 1") as runner:
        wait_until(lambda: journal.exists() and journal.stat().st_size > 5000)
        rating = sh.attempt("botarena rate night --json")
        runner.terminate()
        assert "the same command resumes" in runner.stderr.read()
    assert runner.returncode == -signal.SIGTERM
    assert json.loads(rating.stdout)["matches"] > 5


def test_a_timed_run_ends_with_whole_blocks(sh):
    sh(f"{TOURNAMENT} --seats 3 --for 200ms --jobs 2")
    matches = [json.loads(line)["match"] for line in lines_in(sh, "night")]
    assert matches == list(range(len(matches))) and len(matches) % 3 == 0


def test_an_sprt_stops_at_the_same_block_for_any_jobs(sh):
    said = sh(f"{DUEL} --sprt 0,20 --out one --jobs 1")
    assert "H1 accepted" in said
    assert sh(f"{DUEL} --sprt 0,20 --out many --jobs 8").replace("many", "one") == said
    lines = lines_in(sh, "many")
    assert lines == lines_in(sh, "one")
    assert sh.document("botarena rate many --json")["sprt"]["decision"] == "H1"
    earlier = sh.document("botarena rate --json --sprt 0,20", "\n".join(lines[:-2]))
    assert earlier["sprt"]["decision"] == "continue"
    assert sh("botarena run many").startswith("Played 0 matches")
    assert "H0 accepted" in sh(
        "botarena run bomber --bot easy --bot normal --map duel --sprt 0,20 --out worse")


def test_a_knockout_resumes_and_names_its_winner(sh):
    cup = f"{FIELD} --bot random --bot idle --schedule knockout --legs 10"
    account = sh(f"{cup} --out unbroken").splitlines()[1:]
    assert len(account) == 5 and account[-1] == "arcade wins the knockout."
    sh(f"{cup} --out night --matches 30")
    assert sh(f"{cup} --out night").splitlines()[1:] == account
    assert lines_in(sh, "night") == lines_in(sh, "unbroken")


def test_every_line_up_plays_every_map_of_a_pool(sh):
    sh("mapgen arena --seed 50 --count 2 -o pool.jsonl")
    sh(f"{TOURNAMENT} --bot idle --seats 3 --map pool.jsonl --map brackets --matches 36")
    played = {(result["map"], result["map_seed"] * (result["map"] == "classic"),
               tuple(player["bot"] for player in result["players"]))
              for result in sh.documents("cat night/results.jsonl")}
    assert len(played) == 36
    assert {entry[:2] for entry in played} == {("classic", 50), ("classic", 51), ("brackets", 0)}
    sh("rm pool.jsonl; botarena run night --matches 72")


@pytest.mark.parametrize("flags, cause", [
    ("--bot easy", "two bots are called"),
    ("--seats 4", "4 seats need from 4"),
    ("--schedule swiss --shard 0/2", "--schedule swiss depends on earlier results"),
    ("--schedule knockout --slurm 2", "cannot go with --slurm"),
    ("--sprt 0,10", "compares two bots"),
    ("--sprt 10,0", "ELO0 must be less"),
    ("--sprt-alpha 0.1", "needs its bounds"),
    ("--shard 2/2", "I from 0"),
    ("--for 8", "such as 90s"),
    ("--legs 3", "--legs is for"),
    ("--referee-ms 5", "needs --referee"),
    ("--referee true --turn-ms 5", "supervises its own bots"),
])
def test_bad_usage_creates_nothing(sh, flags, cause):
    assert cause in sh.error(f"{TOURNAMENT} {flags}", status=2)
    assert not (sh.folder / "night").exists()


def test_an_sprt_is_refused_with_shards(sh):
    assert "earlier results" in sh.error(f"{DUEL} --out x --sprt 0,5 --shard 0/2", status=2)


def test_a_run_file_is_its_flags(sh):
    settings = {"game": "bomber", "bots": ["normal"], "maps": ["duel"], "seed": 5, "matches": 10.0,
                "rules": {"fuse_ticks": 99}, "sprt": [0, 5], "sprt_model": "logistic",
                "out": "filed"}
    schema = json.loads((ROOT / "schemas/run.schema.json").read_text())
    jsonschema.validate(settings, schema)
    sh.write("run file.json", settings)
    sh("botarena run 'run file.json' --bot easy --seed 1")
    sh(f"{DUEL} --matches 10 --set fuse_ticks=99 --sprt 0,5 --sprt-model logistic --out typed")
    assert sh("cat filed/run.json") == sh("cat typed/run.json")

    usage = sh("botarena run --help; botarena tune --help")
    flags = set(re.findall(r"^  (?:-.,)?--([a-z-]+)", usage, re.M))
    keys = {key.replace("_", "-") for key in schema["properties"]}
    # A file may not widen what files are allowed to name.
    assert keys ^ flags == {
        "$schema", "game", "bots", "maps", "bot", "map", "help", "version", "quiet", "list",
        "allow", "params", "param", "json"}
    assert 'did you mean "matches"' in sh.error("botarena run -", '{"matchs": 5}')
    assert "/seats: expected a whole number" in sh.error("botarena run -", '{"seats": 2.5}')
    assert 'did you mean "bomber"' in sh.error("botarena run bombr", status=2)


def test_a_referee_plays_a_game_that_is_not_ours(sh):
    sh.write("referee.py", REFEREE)
    run = (f"botarena run numbers --referee '{sys.executable} referee.py seed={{seed}} {{bots}}' "
           "--bot low=1 --bot 3 --bot 'also 3=3' --bot fails --seats 4 --matches 8 --out night")
    assert 'bot "fails" forfeits' in sh.warnings(run)
    result = json.loads(lines_in(sh, "night")[0])
    jsonschema.validate(result, json.loads((ROOT / "schemas/result.schema.json").read_text()))
    assert {player["bot"]: player["rank"] for player in result["players"]} == {
        "3": 1, "also 3": 1, "low": 3, "fails": 4}
    bots = sh.document("botarena rate night --json")["bots"]
    assert [(bot["kills"], bot["crashes"]) for bot in bots] == [(8, 0), (8, 0), (8, 0), (None, 8)]
    sh.write("referee.py", REFEREE + "# changed")
    assert '"referee.py" has changed' in sh.error(run)


@pytest.mark.parametrize("referee, cause", [
    ("./none", "cannot start ./none: No such file"),
    ("echo oops >&2; exit 4", "failed 3 times at match 0: it exited with status 4 and said: oops"),
    ("echo 1 2 3", '"1 2 3", not a rank for each seat'),
    ("true", '"", not a rank for each seat'),
    ("echo {seed} | cat", "put that in a script"),
])
def test_no_result_is_made_up_for_a_referee_that_fails(sh, referee, cause):
    assert cause in sh.error(f"botarena run --referee '{referee}' --bot a --bot b --out night -j 1")
    assert lines_in(sh, "night") == []
