"""botarena add and retire, the league, and the progress of a run."""

import json
import os
import pty
import random
import re
import shutil
import subprocess
import sys
from collections import Counter

import pytest

from conftest import ROOT, wait_until
from test_schemas import validator
from test_tournaments import lines_in

FIELD = "botarena run bomber --bot arcade --bot normal --bot easy --map duel --seed 1"

# The higher number wins. A bot is a command that prints its number.
REFEREE = """\
import shlex, subprocess, sys
print(*(int(subprocess.check_output(shlex.split(bot))) for bot in sys.argv[1:]))
"""
NUMBERS = (f"botarena run numbers --referee '{sys.executable} -S referee.py {{bots}}' "
           "--referee-style scores --seed 1 --out league")


def results_in(sh, folder):
    return [json.loads(line) for line in lines_in(sh, folder)]


def bots_of(result):
    return [player["bot"] for player in result["players"]]


def scores_in(sh, folder):
    return {(player["bot"], player["stats"]["score"])
            for result in results_in(sh, folder) for player in result["players"]}


@pytest.mark.parametrize("schedule", ["round-robin", "gauntlet", "league"])
def test_a_newcomer_catches_up_and_a_retired_bot_keeps_its_results(sh, schedule):
    command = f"{FIELD} --map classic --schedule {schedule} --out night"
    sh(f"{command} --matches 120")
    before = lines_in(sh, "night")
    sh("botarena add night --bot bold=normal:aggression=1")
    sh("botarena retire night easy")
    assert "retired bot" in sh.error("botarena add night --bot easy", status=2)
    assert "Played 80 matches" in sh("botarena run night")
    assert lines_in(sh, "night")[:120] == before
    later = Counter(bot for result in results_in(sh, "night")[120:] for bot in bots_of(result))
    assert later["bold"] >= 56 and later["easy"] == 0
    # The first command still resumes, and matches from before and after replay on their own maps.
    sh(f"{command} --matches 220")
    assert len(sh.documents("botarena replay night 0 7 119 120 125 130 219")) == 7
    assert len(sh.document("botarena rate night --json")["bots"]) == 4
    validator("tournament").validate(sh.document("cat night/run.json"))
    validator("result").validate(results_in(sh, "night")[-1])


def test_bots_come_and_go_while_the_run_is_going(sh):
    journal = sh.folder / "night/results.jsonl"
    with sh.start(f"{FIELD} --for 1h --jobs 2 --out night") as runner:
        try:
            wait_until(lambda: journal.exists() and journal.stat().st_size > 0)
            sh("botarena retire night easy && botarena add night --bot late=random")
            wait_until(lambda: journal.read_text().count('"late"') > 10)
        finally:
            runner.kill()
    count = journal.read_text().count("\n") // 2 * 2 + 40
    sh(f"botarena run night --matches {count}")
    results = results_in(sh, "night")
    assert [result["match"] for result in results] == list(range(len(results)))
    first = next(result["match"] for result in results if "late" in bots_of(result))
    assert not any("easy" in bots_of(result) for result in results[first:])
    assert all(bots_of(one) == bots_of(other)[::-1]
               for one, other in zip(results[::2], results[1::2]))


def test_a_half_played_block_is_finished_as_it_began(sh):
    sh("botarena run bomber --bot arcade --bot normal --bot easy --bot random --seats 3 "
       "--matches 30 --out night")
    lines = lines_in(sh, "night")
    sh.write("night/results.jsonl", "".join(f"{line}\n" for line in lines[:-3] + lines[-2:-1]))
    sh("botarena add night --bot idle && botarena run night")
    assert [result["hash"] for result in results_in(sh, "night")[:30]] == [
        json.loads(line)["hash"] for line in lines]


def test_a_league_that_is_killed_ends_like_an_unbroken_one(sh):
    command = f"{FIELD} --bot random --schedule league --matches 400"
    sh(f"{command} --out unbroken --jobs 1")
    journal = sh.folder / "night/results.jsonl"
    size = (sh.folder / "unbroken/results.jsonl").stat().st_size
    for moment in sorted(random.Random(1).sample(range(size * 9 // 10), 8)):
        with sh.start(f"{command} --out night --jobs 3") as runner:
            wait_until(lambda: journal.exists() and journal.stat().st_size > moment)
            runner.kill()
    sh(f"{command} --out night")
    assert lines_in(sh, "night") == lines_in(sh, "unbroken")


def test_a_run_of_the_first_release_can_be_extended(sh):
    shutil.copytree(ROOT / "tests/fixtures/v1/stored/tournament", sh.folder / "old")
    before = lines_in(sh, "old")
    sh("botarena add old --bot late=random && botarena run old")
    assert lines_in(sh, "old")[:len(before)] == before
    assert sh("botarena matches old --bot late")
    sh("botarena matches old | botarena replay old")


@pytest.mark.parametrize("script", ["src/bot.py", "{here}/src/bot.py", "../outside/bot.py"])
def test_a_version_stays_as_it_was_after_its_source_is_edited(sh, script):
    sh.folder = sh.folder / "work"
    script = script.format(here=sh.folder)
    source = (sh.folder / script).parent
    sh.folder.mkdir()
    source.mkdir()
    sh.write("referee.py", REFEREE)
    (source / "bot.py").write_text("import part\nprint(part.VALUE + int(open('data').read()))")
    (source / "part.py").write_text("VALUE = 10")
    sh.write("data", "1")
    bot = f"exec:{sys.executable} -S {script}"
    sh(f"{NUMBERS} --schedule league --bot 'v1={bot}' --bot 'five=exec:echo 5' --matches 2")
    (source / "part.py").write_text("VALUE = 200")
    sh.write("data", "2")
    sh(f"botarena add league --bot 'v2={bot}'")
    shutil.rmtree(source)
    sh("rm data; botarena run league --matches 12")
    assert scores_in(sh, "league") == {("v1", 11), ("v2", 202), ("five", 5)}
    assert sh("cd / && $OLDPWD/league/bots/v1/run") == "11\n"


def test_what_is_installed_or_hidden_is_not_copied(sh):
    sh("mkdir -p tool/bin tool/lib work && echo 4 > tool/lib/number && echo 5 > work/.secret")
    sh.write("tool/bin/add", '#!/bin/sh\necho $(($(cat "${0%/*}/../lib/number") + $(cat .secret)))')
    sh.write("work/referee.py", REFEREE)
    sh(f"chmod +x tool/bin/add; cd work; {NUMBERS} --schedule league --matches 2 "
       f"--bot v1=exec:{sh.folder}/tool/bin/add --bot 'five=exec:echo 5'")
    assert scores_in(sh, "work/league") == {("v1", 9), ("five", 5)}
    assert sh("find work/league/bots -type f -name '.secret' -o -name add -o -name number") == ""


def test_a_file_that_the_copy_missed_is_watched(sh):
    sh.write("referee.py", REFEREE)
    sh.write("bot.sh", "if [ -e $LATE ]; then cat weights; else echo 1; fi")
    sh.write("weights", "7")
    sh.environment["LATE"] = str(sh.folder / "late")
    sh(f"{NUMBERS} --schedule league --bot 'v1=exec:sh bot.sh' --bot 'exec:echo 5' --matches 2")
    sh("touch late; botarena run league --matches 4")
    assert ("v1", 7) in scores_in(sh, "league")
    sh.write("weights", "8")
    assert "weights" in sh.error("botarena run league --matches 6")


def test_a_retired_bot_may_be_edited(sh):
    shutil.copy(ROOT / "examples/bots/bomber.py", sh.folder)
    bot = f"exec:{sys.executable} bomber.py"
    sh(f"botarena run bomber --bot 'v1={bot}' --bot idle --map duel --turn-ms 5000 --matches 2 "
       "--out night")
    sh("echo '# Better.' >> bomber.py")
    sh(f"botarena add night --bot 'v2={bot}'")
    assert "has changed" in sh.error("botarena run night")
    sh("botarena retire night v1 && echo broken > bomber.py")
    assert sh("botarena run night") == "Played 2 matches; night now holds 4 results.\n"


@pytest.mark.parametrize("command, status, message", [
    ("add night --bot normal", 2, 'two bots are called "normal"'),
    ("add night --bot x=exec:./missing", 1, "cannot start ./missing"),
    ("add night --bot idle --bot x=exec:false", 1, 'bot "x" exited with status 1 at the start'),
    ("add night", 2, "--bot"),
    ("add nowhere --bot idle", 1, "no run.json"),
    ("add cup --bot idle", 1, "whose bots are fixed"),
    ("retire night esay", 1, 'did you mean "easy"'),
    ("retire night easy normal", 1, "too few bots"),
])
def test_a_refused_change_leaves_the_run_as_it_was(sh, command, status, message):
    sh(f"{FIELD} --matches 6 --out night && {FIELD} --schedule knockout --legs 1 --out cup")
    before = sh("cat */run.json; find .")
    assert message in sh.error(f"botarena {command}", status=status)
    assert sh("cat */run.json; find .") == before


def test_a_terminal_shows_the_standings_and_the_ratio(sh):
    screen, terminal = pty.openpty()
    command = "botarena run bomber --bot a=normal --bot b=normal --sprt 0,1 --out night"
    with subprocess.Popen(command.split(), cwd=sh.folder, env=sh.environment,
                          stderr=terminal) as runner:
        os.close(terminal)
        shown = b""
        try:
            while shown.count(b"a second") < 2:
                shown += os.read(screen, 4096)
        finally:
            runner.kill()
    os.close(screen)
    assert re.search(rb"rank +bot +Elo +\+/- +matches +forfeits", shown)
    assert re.search(rb"LLR -?\d\.\d\d  -2\.94 \[\.*\|\.*\] 2\.94", shown)
    # The heading, two bots and the ratio are erased before they are drawn again.
    assert b"\x1b[A\x1b[K" * 4 in shown


def test_a_log_gets_a_line_now_and_then(sh):
    command = "botarena run slow --referee \"sh -c 'sleep 1; echo 1 2'\" --bot a --bot b --out log"
    with sh.start(command) as runner:
        line = runner.stderr.readline()
        runner.kill()
    assert re.match(r"botarena: progress: \d+ results? of 1000; [ab] \+\d+ \+/- \d+;", line)


@pytest.mark.parametrize("first, again", [("", ""), ("--turn-ms 7000 --memory-mb 999",) * 2,
                                          ("", "--turn-ms 7000 --memory-mb 999")])
def test_the_first_outside_bot_to_be_added_gets_the_limits_of_the_run(sh, first, again):
    """Without flags they are the game's own, which for this game are not those of the others."""
    bot = "--bot 'walker=exec:yes MOVE 0 0'"
    run = "botarena run hypersonic --bot random --bot idle --set max_turns=2 --matches 2 --seed 1"
    sh(f"{run} {first} --out later; {run} {again} --out later; botarena add later {bot}")
    sh.warnings(f"{run} {again} --out later; {run} {again} {bot} --out at-once")
    later, at_once = (sh.document(f"cat {name}/run.json") for name in ("later", "at-once"))
    for key in ("start_ms", "turn_ms", "bank_ms", "memory_mb"):
        assert later[key] == at_once[key]
