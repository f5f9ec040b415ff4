"""Other people's referees: their styles, openings and logs."""

import json
import shutil

import pytest

from conftest import ROOT
from test_tournaments import lines_in

ECHO = "botarena run game --referee 'echo {bots}' --matches 2 --out night"

# As a referee for cg-brutaltester does, it prints a score on each line and then the game's data.
CODINGAME = """\
[ "$1 $3 $5" = "-p1 -p2 -d" ] || exit 1
echo "WARNING: 1 illegal reflective access"
echo "$2"; echo "$4"; echo "$6"; echo 99
echo "the last words of the bots" >&2
"""


def players_in(sh):
    return [json.loads(line)["players"] for line in lines_in(sh, "night")]


@pytest.mark.parametrize("first, second", [(57, 12), (2, 0), (1, -1), (0.5, 0.25)])
def test_scores_are_never_taken_for_ranks(sh, first, second):
    bots = f"--bot best={first} --bot worst={second}"
    assert "--referee-style scores" in sh.error(f"{ECHO} {bots}")
    sh(f"rm -r night; {ECHO} {bots} --referee-style scores")
    assert [(player["bot"], player["rank"], player["stats"]["score"], player["status"])
            for player in players_in(sh)[0]] == [("best", 1, first, "ok"),
                                                 ("worst", 2, second, "ok")]


def test_a_referee_for_brutaltester_runs_unchanged(sh):
    sh.write("referee.sh", CODINGAME)
    assert "forfeits" in sh.warnings(
        "botarena run game --referee 'sh referee.sh' --referee-style codingame --bot good=0 "
        "--bot bad=-1 --matches 2 --seed 7 --out night")
    bad, good = players_in(sh)[1]
    assert (good["rank"], good["status"], bad["rank"], bad["status"]) == (1, "ok", 2, "crash")
    assert "seed=7" in bad["failure"]["stderr"] and "last words" in bad["failure"]["stderr"]
    assert len(sh("botarena matches night --failed").splitlines()) == 2
    assert sh("botarena matches night --failed --bot good") == ""


def test_the_log_of_a_referee_that_fails_is_kept(sh):
    sh.write("referee.sh", "echo first move; echo $TOKEN trouble >&2; exit 3")
    assert "night/records/referee-0.log" in sh.error(
        "TOKEN=hunter2hunter2 botarena run game --referee 'sh referee.sh' --bot a --bot b -j 1 "
        "--out night")
    assert sh("cat night/records/referee-0.log") == "first move\n${TOKEN} trouble\n"


def test_each_line_up_plays_each_opening_from_both_seats(sh):
    sh.write("book.txt", "\ufeffe4 e5\r\n\r\nd4; $(d5)\r\n")
    sh.write("referee.sh", 'echo "$1" >> seen; echo 1 2')
    sh("botarena run game --referee 'sh referee.sh {opening}' --openings book.txt --bot a --bot b "
       "--bot c --matches 6 -j 1 --watch-opened no --out night")
    sh("rm book.txt; botarena run night --matches 14 -j 1")
    expected = ["e4 e5"] * 6 + ["d4; $(d5)"] * 6 + ["e4 e5"] * 2
    assert sh("cat seen").splitlines() == expected
    assert [json.loads(line)["meta"]["opening"] for line in lines_in(sh, "night")] == expected


def test_the_example_referee_plays_and_blames_a_bot_that_cheats(sh):
    shutil.copytree(ROOT / "examples/referee", sh.folder, dirs_exist_ok=True)
    sh.warnings("botarena run nim --referee 'python3 nim.py {seed} {bots}' --matches 6 --out night "
                "--bot 'a=exec:python3 player.py 1' --bot 'b=exec:python3 player.py 0' "
                "--bot 'cheat=exec:yes 4'")
    for players in players_in(sh):
        assert sorted(player["rank"] for player in players) == [1, 2]
        assert all((player["status"] == "invalid") == (player["bot"] == "cheat")
                   for player in players)
