"""Hypersonic's maps, and its text protocol as a bot of the contest would speak it."""

import json
import re
import sys

import pytest

# Logs what it reads, chatters on standard error, and does not stop when its input ends.
BOT = """
import sys, time
answers = sys.argv[1:]
with open("heard.txt", "w", buffering=1) as log:
    def read():
        line = sys.stdin.readline()
        log.write(line)
        while not line:
            time.sleep(1)
        return line
    read()
    while True:
        for _ in range(11):
            read()
        for _ in range(int(read())):
            read()
        print("thinking " * 2000, file=sys.stderr)
        answer = answers.pop(0) if len(answers) > 1 else answers[0]
        if answer == "slow":
            time.sleep(0.3)
            answer = "MOVE 0 0"
        print(answer, flush=True)
"""
PATIENT = "--start-ms 60000 --turn-ms 60000"
ONE_BOMB = ["MOVE 1 0", "BOMB 0 0", "MOVE 0 1"]


def bot(sh, *answers):
    sh.write("bot.py", BOT)
    words = " ".join(f"'{answer}'" for answer in answers)
    return f'--bot "exec:{sys.executable} bot.py {words}"'


def board(sh, edits):
    script = " ".join(f"--do '{edit}'" for edit in edits)
    sh(f"mapgen hypersonic --boxes 0 | mapgen edit {script} -o map.json")
    return "map.json"


def test_maps_have_the_contests_boxes(sh):
    tiles = sh.documents("mapgen hypersonic --seed 1 --count 200 | migrate --to tiles")
    counts, contents = set(), []
    for first in range(0, len(tiles), 143):
        cells = {(tile["col"], tile["row"]): (tile["terrain"], tile.get("item"))
                 for tile in tiles[first:first + 143]}
        for (x, y), cell in cells.items():
            assert cell == cells[12 - x, y] == cells[x, 10 - y]
            assert (cell[0] == "hard") == (x % 2 == y % 2 == 1)
        assert cells[0, 0] == cells[1, 0] == cells[0, 1] == ("floor", None)
        boxes = [item for terrain, item in cells.values() if terrain == "soft"]
        counts.add(len(boxes))
        contents += boxes
    assert 30 <= min(counts) <= 32 and 65 <= max(counts) <= 68
    for item in (None, "fire", "bomb"):
        assert contents.count(item) / len(contents) == pytest.approx(1 / 3, abs=0.03)
    starts = {tile["start"]: (tile["col"], tile["row"]) for tile in tiles[:143] if "start" in tile}
    assert starts == {1: (0, 0), 2: (12, 10), 3: (12, 0), 4: (0, 10)}


def test_a_bot_hears_the_contests_protocol(sh):
    arena = board(sh, ["paint soft 2,0", "set item fire 2,0", "paint soft 6,0",
                       "set item bomb 4,4"])
    player = bot(sh, "move 1 0", "BOMB  -5 99 a message\r", "MOVE 0 1")
    result = sh.document(f"simbattle hypersonic {arena} {player} --bot idle {PATIENT}")
    heard = (sh.folder / "heard.txt").read_text().splitlines()
    plain = [".X.X.X.X.X.X.", "............."] * 5
    assert heard[:16] == ["13 11 0", "..1...0......", *plain,
                          "3", "0 0 0 0 1 3", "0 1 12 10 1 3", "2 0 4 4 2 2"]
    assert heard[42:47] == ["4", "0 0 0 0 0 3", "0 1 12 10 1 3", "1 0 1 0 8 3", "2 0 4 4 2 2"]
    assert "2 0 2 0 1 1" in heard
    assert (result["end"], result["ticks"]) == ("standstill", 30)
    assert [(one["rank"], one["status"], one["stats"]["boxes"]) for one in result["players"]] == [
        (1, "ok", 1), (2, "ok", 0)]


@pytest.mark.parametrize("answer", ["WAIT 0 0", "MOVE 1", "MOVE 1.5 2", "MOVE 1 2x", "{}", ""])
def test_a_malformed_answer_forfeits(sh, answer):
    result = sh.document(f"simbattle hypersonic --map classic {bot(sh, 'MOVE 0 1', answer)} "
                         f"--bot idle {PATIENT}")
    loser = result["players"][0]
    assert (loser["status"], loser["rank"], result["ticks"]) == ("invalid", 2, 1)
    assert "expected MOVE X Y or BOMB X Y" in loser["failure"]["reason"]


@pytest.mark.parametrize("turn, box, ranks", [
    (8, "floor", [3, 4]), (9, "floor", [3, 3]), (9, "soft", [3, 4]), (10, "soft", [4, 3])])
def test_a_forfeit_ranks_as_a_death_in_its_turn(sh, turn, box, ranks):
    """The first seat dies of its own bomb in turn 9."""
    players = f"{bot(sh, 'BOMB 0 0')} {bot(sh, *['MOVE 12 10'] * (turn - 1), 'WAIT')}"
    result = sh.document(f"simbattle hypersonic {board(sh, [f'paint {box} 2,0'])} {players} "
                         f"--bot idle --bot idle {PATIENT}")
    assert [player["rank"] for player in result["players"]] == [*ranks, 1, 1]


def test_items_are_listed_oldest_first(sh):
    arena = board(sh, ["paint soft 2,0", "set item fire 2,0", "set item bomb 4,4"])
    sh(f"simbattle hypersonic {arena} {bot(sh, *ONE_BOMB)} --bot idle {PATIENT}")
    heard = (sh.folder / "heard.txt").read_text().splitlines()
    assert heard[-2:] == ["2 0 4 4 2 2", "2 0 2 0 1 1"]


def test_a_match_that_ended_under_the_old_standstill_is_still_drawn(sh):
    """Release 0.1.0 ended this match in turn 23, as the rule still_turns=13 does now."""
    players = f"{bot(sh, *ONE_BOMB)} --bot idle {PATIENT}"
    sh.attempt(f"botarena run hypersonic {players} --set still_turns=13 --matches 1 --out run")
    replay = sh.document("botarena replay run 0")
    assert (replay["result"]["ticks"], replay["rules"]["still_turns"]) == (23, 13)
    del replay["seal"]
    sh.write("old.json", replay | {"rules": replay["rules"] | {"still_turns": 20}})
    sh("render old.json -o end.png; render old.json -o match.gif; render old.json -o page.html")
    verified = sh.attempt("simbattle verify old.json")
    assert (verified.returncode, verified.stdout) == (3, b"old.json: first differs at tick 24\n")

    for path in (sh.folder / "run/run.json", sh.folder / "run/results.jsonl"):
        path.write_text(re.sub(r'"still_turns": ?13', '"still_turns":20', path.read_text()))
    assert sh.document("botarena replay run 0")["result"]["ticks"] == 23
    sh("botarena report run -o report.html")


def test_a_snapshot_resumes_with_or_without_its_count_of_ticking_turns(sh):
    match = f"simbattle hypersonic --map classic {bot(sh, *ONE_BOMB)} --bot idle {PATIENT}"
    resume = f"simbattle resume {bot(sh, 'MOVE 0 1')} {PATIENT}"
    snapshot = sh.document(f"{match} --stop-at 15")
    assert sh.document(resume, json.dumps(snapshot))["ticks"] == 30

    # Release 0.1.0 did not store these, so its snapshots count as that release did.
    del snapshot["seal"]
    old = re.sub(r'"ticking_turns": \d+, ', "", json.dumps(snapshot))
    assert sh.document(resume, old)["ticks"] == 23


def test_the_limits_are_the_contests_with_a_bank(sh):
    run = f"botarena run hypersonic {bot(sh, 'MOVE 0 0')} --bot idle --matches 2 -q"
    for folder, flags, expected in [("usual", "", [1000, 100, 6000]),
                                    ("given", "--start-ms 10000", [10000, 100, 6000])]:
        sh.attempt(f"{run} --out {folder} {flags}")
        settings = json.loads((sh.folder / folder / "run.json").read_text())
        assert [settings[key] for key in ("start_ms", "turn_ms", "bank_ms")] == expected


@pytest.mark.parametrize("bank_ms, status", [(60000, "ok"), (0, "timeout")])
def test_a_slow_first_turn_draws_on_the_bank(sh, bank_ms, status):
    result = sh.document(f"simbattle hypersonic --map classic {bot(sh, 'slow', 'MOVE 0 0')} "
                         f"--bot idle --start-ms 100 --bank-ms {bank_ms}")
    assert result["players"][0]["status"] == status


def test_a_match_with_a_program_is_checked_replayed_and_resumed(sh):
    player = f"{bot(sh, 'MOVE 6 5')} {PATIENT}"
    assert "answered all" in sh(f"botarena check hypersonic {player} --matches 2")
    match = f"simbattle hypersonic --map classic --bot normal {player}"
    whole = sh.document(f"{match} --replay match.json")
    assert sh("simbattle verify match.json").endswith("ok\n")
    assert sh.document(f"{match} --stop-at 9 | simbattle resume {player}") == whole
    sh("render --strict match.json --overlay danger -o match.png")


@pytest.mark.parametrize("edit, complaint", [
    ("paint hard 2,0", "square_0_2 (2,0): hard blocks stand where x and y are both odd"),
    ("paint floor 1,1", "square_1_1 (1,1): hard blocks stand where x and y are both odd"),
    ("paint soft 0,0", "start 1 is on a block or an item"),
    ("set item kick 2,0", 'has no item "kick"; use fire or bomb'),
    ("set item fire 1,1", "an item is inside a hard block"),
])
def test_a_map_that_breaks_the_rules_is_refused(sh, edit, complaint):
    assert complaint in sh.error(f"simbattle hypersonic {board(sh, [edit])}")


def test_a_map_needs_the_size_and_the_starts(sh):
    assert "13 by 11 squares" in sh.error("mapgen arena | simbattle hypersonic")
    assert "no start 3" in sh.error(
        f"mapgen hypersonic --players 2 | simbattle hypersonic {'--bot idle ' * 3}")
