"""simbattle playtest."""

import collections
import os
import pty
import subprocess

import pytest

BOARD = """board layers=3
player red pawn=2 cube=1
player blue disc=1
start red 0,-2 0,2
dice d6 d20
"""


@pytest.fixture(autouse=True)
def board(sh):
    sh("boardgen edit --script - -o board.json", BOARD)


def answers(sh, script, flags="board.json"):
    return sh(f"simbattle playtest {flags}", script).splitlines()


def places(sh, script):
    """Where the four pieces are afterwards."""
    return [line.split(" (")[0].split()[-1] for line in answers(sh, script + "\nshow")[-4:]]


def test_pieces_go_to_free_starts_move_and_return(sh):
    assert places(sh, "send red\nsend red.cube") == ["hex_0_-2", "tray", "hex_0_2", "tray"]
    assert places(sh, "send red\nmove 0,-2 center\nsend red\nmove blue center\nreturn center") == [
        "hex_0_0", "hex_0_-2", "tray", "tray"]


def test_undo_redo_and_reset(sh):
    moves = "send red\nmove blue 1,0\n"
    assert places(sh, moves + "roll d6\nundo") == ["hex_0_-2", "tray", "tray", "tray"]
    assert places(sh, moves + "reset") == ["tray"] * 4
    assert places(sh, moves + "reset\nundo\nundo\nredo") == places(sh, moves)


def test_distance_and_range(sh):
    assert answers(sh, "send red\ndistance red.pawn.1 2,0\nrange 0,-2 1")[1:] == [
        "hex_0_-2 (0,-2) to hex_2_0 (2,0): 4 steps",
        "3 tiles within 1 of hex_0_-2 (0,-2): hex_1_-2 hex_-1_-1 hex_0_-1"]


def test_dice_are_fair_and_seeded(sh):
    rolls = answers(sh, "roll d6\n" * 1200, "board.json --seed 1")
    faces = collections.Counter(line.split()[-1] for line in rolls)
    assert sorted(faces) == list("123456")
    # Four standard deviations of 13.
    assert all(count == pytest.approx(200, abs=52) for count in faces.values())
    assert answers(sh, "roll d6\n" * 20, "board.json --seed 1") == rolls[:20]
    assert answers(sh, "roll d6\n" * 20, "board.json --seed 2") != rolls[:20]


def test_a_resumed_playtest_is_an_unbroken_one(sh):
    first, second = "send red\nroll 2d6\n", "roll d20 d6\nmove blue 0,0\n"
    answers(sh, first + "save half.json", "board.json --seed 5")
    whole = answers(sh, first + second, "board.json --seed 5 -o -")
    assert answers(sh, second, "half.json -o -") == whole
    assert answers(sh, "log", "half.json") == answers(sh, first, "board.json --seed 5")
    assert "tray" in sh("render half.json --format svg")


@pytest.mark.parametrize("script, cause", [
    ("send red\nsend red\nsend red", "line 3: red has no free start"),
    ("roll d8", "no d8; its dice are: d6, d20"),
    ("move red.disc 0,0", 'no piece "red.disc"'),
    ("move 1,1 0,0", "no piece on hex_1_1"),
    ("send pink.pawn", 'unknown player "pink"; choose from red, blue'),
    ("undo", "nothing to undo"),
])
def test_a_failing_script_writes_nothing(sh, script, cause):
    assert cause in sh.error("simbattle playtest board.json -o end.json", script)
    assert os.listdir(sh.folder) == ["board.json"]


def test_at_a_prompt_play_goes_on_after_a_mistake(sh):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"sned red\nsend red\nquit\n")
    result = subprocess.run(["simbattle", "playtest", "board.json", "-o", "end.json"],
                            cwd=sh.folder, env=sh.environment, stdin=terminal,
                            capture_output=True, text=True, timeout=60, check=True)
    os.close(terminal)
    os.close(keyboard)
    assert 'did you mean "send"?' in result.stderr
    assert len(sh.document("cat end.json")["areas"][0]["pieces"]) == 1


def test_an_infinite_board_has_no_edge(sh):
    sh("boardgen edit --script - -o board.json",
       "board tile=square shape=infinite\nbrush water 0,0 200,200\nplayer red pawn=1")
    lines = answers(sh, "distance 0,0 200,200\nmove red -50,9\nmove red -900,0\nundo\nrange red 3")
    assert lines[0].endswith(": 400 steps")
    assert lines[-1].startswith("24 tiles within 3 of inf_s_-50_9")
