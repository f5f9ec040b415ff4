"""Debugging a bot: its log, marks and standard error in replays, and what it was sent."""

import json
import shlex

import pytest
from PIL import Image

from conftest import ROOT
from stories import noting_bot

ALL_NOTES = ("print('err', turn, file=sys.stderr); answer = {'log': f'plan {turn}', "
             "'draw': [{'tiles': [[2, 1]], 'color': '#ff00ff'}, {'text': 'here', 'at': [4, 4]}]}")
# The script blows itself up after some seconds.
SHORT_DUEL = "simbattle bomber --map duel --script moves.txt --set fuse_ticks=300 --bank-ms 60000"


def replay_with(sh, code):
    sh.write("moves.txt", "bomb\n")
    return sh.document(f"{SHORT_DUEL} {noting_bot(sh, code)} --replay -")


def test_notes_are_kept_turn_by_turn_and_change_nothing_else(sh):
    plain, noted = replay_with(sh, "pass"), replay_with(sh, ALL_NOTES)
    notes = noted["film"]["notes"]
    assert len(notes) > 10 and plain["film"]["notes"] == []
    for turn, note in enumerate(notes):
        assert (note["seat"], note["turn"], note["tick"]) == (2, turn, turn * note["lasts"])
        assert (note["log"], note["stderr"]) == (f"plan {turn}", f"err {turn}")
    for key in ("result", "inputs", "checks"):
        assert noted[key] == plain[key]
    assert sh("simbattle verify", json.dumps(noted)).endswith("ok\n")


def test_a_picture_has_the_notes_of_its_turn(sh):
    replay = replay_with(sh, ALL_NOTES)
    sh.write("match.json", replay)
    tick = replay["film"]["notes"][5]["tick"]
    picture = sh(f"render match.json --tick {tick} --format svg")
    assert "plan 5 | err 5" in picture and ">here<" in picture
    assert "plan" not in sh(f"render match.json --tick {tick} --no-notes --format svg")
    sh(f"render match.json --tick {tick} --tile-px 20 --margin 0 -o marked.png")
    red, green, blue = Image.open(sh.folder / "marked.png").convert("RGB").getpixel((50, 30))
    assert min(red, blue) > green + 40


@pytest.mark.parametrize("draw, complaint", [
    ("'red'", "expected a list"), ("[{'tiles': [[1]]}]", "/0/tiles/0"),
    ("[{'line': [[0, 0]], 'color': 'pink!'}]", "/0/color"), ("[{'circle': 1}]", '"tiles"')])
def test_a_malformed_mark_is_explained_and_costs_no_match(sh, draw, complaint):
    replay = replay_with(sh, f"answer = {{'draw': {draw}}}")
    assert replay["result"]["players"][1]["status"] == "ok"
    [note] = replay["film"]["notes"]
    assert complaint in note["log"]


def test_a_check_and_a_run_tell_of_a_malformed_mark_once(sh):
    bot = noting_bot(sh, "answer = {'draw': [{'tiles': [], 'color': 'lime'}] * (turn > 1)}")
    flags = f"bomber --map duel --set round_ticks=30 --bank-ms 60000 --matches 2 {bot}"
    for text in (sh(f"botarena check {flags}"),
                 sh.warnings(f"botarena run {flags} --bot idle --out night")):
        assert text.count("at turn 2: /0/color") == text.count('"lime"') == 1


def test_a_label_has_the_colour_of_its_seat(sh):
    pictures = []
    for more in ("", "'color': 'blue'", "'color': 'red'"):
        replay = replay_with(sh, f"answer = {{'draw': [{{'text': 'a', 'at': [4, 4], {more}}}]}}")
        pictures.append(sh("render --tick 0 --format svg", json.dumps(replay)))
    assert pictures[0] == pictures[1] != pictures[2]


def test_notes_are_bounded_keep_the_end_and_do_not_count_as_answers(sh):
    replay = replay_with(sh, "answer = {'log': f'{turn} ' + 'x' * 800_000 + ' end', "
                         "'draw': [{'text': 'y' * 99, 'at': [0, 0]}] * 1200}")
    notes = replay["film"]["notes"]
    assert replay["result"]["players"][1]["status"] == "ok"
    assert notes[-1]["turn"] * 800_000 > 32 << 20
    assert len(json.dumps(notes, ensure_ascii=False)) < 700_000
    assert "too many to keep" in notes[0]["log"]
    assert notes[-1]["tick"] + notes[-1]["lasts"] >= replay["result"]["ticks"]
    assert "x end" in notes[-1]["log"] and len(notes[-1]["draw"]) == 1000


def test_a_secret_is_masked_in_every_kind_of_note(sh):
    sh.environment["MY_TOKEN"] = secret = "s3cr3t-" + "0123456789" * 5
    replay = replay_with(sh, "import os; s = os.environ['MY_TOKEN']; "
                         "os.write(2, ((s[9:] + chr(10) if turn else '') + s[:9]).encode()); "
                         "answer = {'log': s, 'draw': [{'text': s, 'at': [1, 1], 'color': s}"
                         " if turn == 1 else {'text': s, 'at': [1, 1]}]}")
    assert secret[9:20] not in json.dumps(replay)
    note = replay["film"]["notes"][2]
    assert [note["log"], note["stderr"], note["draw"][0]["text"]] == ["${MY_TOKEN}"] * 3


def test_a_crash_ends_the_notes_with_its_traceback(sh):
    [note] = replay_with(sh, "1 / (3 - turn)")["film"]["notes"]
    assert note["turn"] == 3 and note["stderr"].endswith("ZeroDivisionError: division by zero")


def test_marks_are_where_the_game_shows_those_tiles(sh):
    bot = noting_bot(sh, "answer = {'draw': [{'tiles': [[0, 0]]}]}")
    replay = sh.document(f"simbattle siege --map level-1 --bot assault {bot} --replay -")
    note = replay["film"]["notes"][0]
    margin = replay["rules"]["combat"]["margin"]
    assert (note["area"], note["draw"]) == (1, [{"tiles": [[margin + 0.5, margin + 0.5]]}])


def test_a_tournament_keeps_the_notes_and_the_messages(sh):
    noting_bot(sh, "")
    sh.write("bot.sh", f"tee sent.txt | python3 noting.py {shlex.quote(ALL_NOTES)}")
    sh("botarena run bomber --map duel --bot 'noter=exec:sh bot.sh' --bot arcade --matches 2 -j 1 "
       "--turn-ms 777 --out night --quiet")
    replay = sh.document("botarena replay night 1")
    note = replay["film"]["notes"][7]
    assert (note["log"], note["stderr"]) == ("plan 7", "err 7")
    assert sh(f"simbattle observe --seat {note['seat']}", json.dumps(replay)) == (
        sh.folder / "sent.txt").read_text()


@pytest.mark.parametrize("match, bot", [
    ("bomber --map duel --bot arcade", f"{ROOT}/examples/bots/bomber.py"),
    ("rts --map small --bot rush --set versus.time_limit_seconds=60",
     f"{ROOT}/examples/bots/rts.py"),
    ("siege --map level-1 --bot assault", "noting.py pass"),
    ("season --map galaxy --set days=1 --bot baseline", "noting.py pass"),
    ("world --map village --set ticks=600 --bot explorer", "noting.py pass"),
    ("campaign --set stage_count=1 --bot normal", "noting.py pass"),
    ("bomber --map duel --bot arcade --turn-ms 5",
     "noting.py 'import time; time.sleep(0.03 * (turn < 3))'")])
def test_observe_prints_exactly_what_the_bot_was_sent(sh, match, bot):
    noting_bot(sh, "")
    sh.write("bot.sh", f"tee sent.txt | python3 {bot}")
    sh(f"simbattle {match} --bot 'exec:sh bot.sh' --bank-ms 60000 --replay match.json")
    assert sh("simbattle observe match.json --seat 2") == (sh.folder / "sent.txt").read_text()


def test_observe_ends_with_the_turn_that_the_bot_failed(sh):
    sh.write("match.json", replay_with(sh, "1 / (3 - turn)"))
    messages = sh.documents("simbattle observe match.json --seat 2")
    assert [message.get("turn") for message in messages] == [None, 0, 1, 2, 3]
    assert "seats 1 to 2" in sh.error("simbattle observe match.json --seat 3")
    assert "--seat" in sh.error("simbattle observe match.json", status=2)


def test_a_contest_bot_is_observed_in_its_own_protocol_and_its_message_is_its_log(sh):
    sh.write("bot.sh", "tee sent.txt | while read -r line; do "
             'case "$line" in "0 0 "*) echo "MOVE 0 0 staying put";; esac; done')
    replay = sh.document("simbattle hypersonic --map classic --bot 'exec:sh bot.sh' --bot idle "
                         "--turn-ms 5000 --replay -")
    assert replay["film"]["notes"][0]["log"] == "staying put"
    assert sh("simbattle observe --seat 1", json.dumps(replay)) == (
        sh.folder / "sent.txt").read_text()
