"""Recording matches, checking the records, and drawing them."""

import base64
import gzip
import json
import re

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from conftest import ROOT

DUEL = "simbattle bomber --map duel --bot arcade --bot easy --seed 3"
MOCK = f"'exec:python3 {ROOT}/tests/cli/mock_bot.py'"


def difference(first, second):
    """The mean difference of a channel, from 0 to 255."""
    return max(ImageStat.Stat(ImageChops.difference(first.convert("RGB"),
                                                    second.convert("RGB"))).mean)


def test_a_replay_holds_the_result_and_verifies_gzipped_or_not(sh):
    results = sh.documents(f"{DUEL} --matches 2 --replay 'match-{{seed}}.json.gz'")
    assert sh(f"{DUEL} --matches 2") == sh(f"{DUEL} --matches 2 --replay all.jsonl")
    stored = json.loads(gzip.decompress((sh.folder / "match-4.json.gz").read_bytes()))
    assert stored["result"] == results[1]
    assert sh("cat match-*.gz | simbattle verify - all.jsonl").count(": ok\n") == 4


def test_an_outside_bots_match_verifies_without_it(sh):
    sh(f"simbattle bomber --map duel --bot {MOCK} --bot exec:false --replay match.json")
    assert sh("simbattle verify match.json") == "match.json: ok\n"


@pytest.mark.parametrize("flags, ticks, limit", [
    (f"bomber --map classic {'--bot arcade ' * 4} --set own_damage=false "
     "--set start_items=flamepass --set pressure_rings=0", 7200, 50_000),
])
def test_a_replay_is_small(sh, flags, ticks, limit):
    assert sh.document(f"simbattle {flags} --replay match.json.gz")["ticks"] == ticks
    assert (sh.folder / "match.json.gz").stat().st_size < limit


def test_verify_names_the_first_tick_that_differs(sh):
    sh.write("moves.txt", "wait 40\nright 5\n")
    replay = sh.document("simbattle bomber --map duel --script moves.txt --bot idle --replay -")
    replay["inputs"]["steps"][0] += 3
    result = sh.attempt("simbattle verify", json.dumps(replay))
    assert (result.returncode, result.stdout) == (3, b"standard input: first differs at tick 41\n")


def test_a_tampered_replay_is_refused_and_a_reformatted_one_is_not(sh):
    replay = sh.document(f"{DUEL} --replay -")
    sh("simbattle verify", json.dumps({**replay, "meta": 1}, sort_keys=True, indent=1))
    replay["film"]["events"].pop()
    for command in ("simbattle verify", "render -o match.html"):
        assert "changed since it was written" in sh.error(command, json.dumps(replay))
    del replay["seal"]
    replay["result"]["players"][0]["rank"] += 1
    assert sh.attempt("simbattle verify", json.dumps(replay)).returncode == 3
    replay["film"]["layers"][0]["changes"][2] = [10**6]
    assert "/film/layers/0/changes/2/0" in sh.error("render -o match.png", json.dumps(replay))


def test_a_truncated_or_damaged_replay_is_refused(sh):
    text = sh(f"{DUEL} --replay -").encode()
    packed = gzip.compress(text)
    assert "truncated" in sh.error("simbattle verify", text[:len(text) // 2])
    assert "truncated" in sh.error("render -o match.png", packed[:len(packed) // 2])
    assert "damaged" in sh.error("render -o match.png", packed[:-8] + bytes(8))
    assert "expected a replay" in sh.error("mapgen arena | simbattle verify")


def test_an_old_replay_is_drawn_though_its_rules_and_inputs_mean_nothing_now(sh):
    replay = sh.document(f"{DUEL} --replay -")
    picture = sh("render --format svg --tick 200", json.dumps(replay))
    del replay["seal"]
    replay.update(rules={"gone": 1}, inputs={}, checks=base64.b64encode(b"?").decode())
    assert sh("render --format svg --tick 200", json.dumps(replay)) == picture


def test_a_tick_of_a_replay_looks_like_the_snapshot_of_that_tick(sh):
    sh.write("moves.txt", "right 26\nbomb\ndown 26\n")
    play = "simbattle bomber --map duel --script moves.txt --bot idle"
    sh(f"{play} --replay - | render --tick 130 --overlay danger --tile-px 32 -o film.png")
    sh(f"{play} --stop-at 130 | render --overlay danger --tile-px 32 -o live.png")
    sh(f"{play} --stop-at 130 | render --tile-px 32 -o plain.png")
    live = Image.open(sh.folder / "live.png")
    board = (0, 0, live.width, live.height - 10)
    assert difference(Image.open(sh.folder / "film.png").crop(board), live.crop(board)) < 0.3
    assert difference(Image.open(sh.folder / "plain.png"), live) > 0.6


def test_a_gif_runs_at_the_games_pace_and_ends_on_the_same_picture(sh):
    sh(f"{DUEL} --replay match.json")
    sh("render match.json --tick 180 --tile-px 24 -o match.gif")
    sh("render match.json --tick 180 --tile-px 24 -o last.png")
    with Image.open(sh.folder / "match.gif") as gif:
        delays = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
        assert sum(delays[:-1]) == pytest.approx(3000, abs=60)
        assert difference(gif, Image.open(sh.folder / "last.png")) < 1
    assert sh("render match.json --tick 180 --tile-px 24 --format gif -j 1 | cmp - match.gif") == ""


def test_a_strip_shows_the_death(sh):
    sh.write("moves.txt", "bomb\n")
    strip = sh("simbattle bomber --map duel --script moves.txt --bot idle --replay - "
               "| render --strip 4 --format svg")
    assert len(re.findall(r">\d:\d\d\.\d", strip)) == 4
    assert "was caught by its own bomb" in strip


def test_a_strip_fills_in_its_title(sh):
    strip = sh("mapgen arena --name Yard --seed 7 | simbattle bomber --replay - "
               "| render --strip 2 --title '{name} {seed}' --format svg")
    assert ">Yard 7<" in strip


@pytest.mark.parametrize("command, cause, status", [
    ("mapgen arena | render -o a.gif", "need a replay", 1),
    (f"{DUEL} --replay - | render --tick 999999 -o a.png", "there is no tick 999999", 1),
    (f"{DUEL} --replay - | render --fog 1 -o a.html", "no fog for seat 1", 1),
    ("render --speed 2 -o a.png", "for a GIF", 2),
    ("render --legend -o a.html", "its own size and looks", 2),
    ("render --no-starts -o a.html", "its own size and looks", 2),
    ("render --background black -o a.html", "its own size and looks", 2),
    ("simbattle resume --bot nobody", "name only outside ones", 2),
    (f"{DUEL} --summary --events", "exclude each other", 2),
    (f"simbattle bomber --map duel --bot {MOCK} --bot idle --stop-at 9 | simbattle resume",
     "name it again", 1),
    (f"{DUEL} --stop-at 9 -o s.json; migrate --in-place s.json", "cannot be rewritten", 1),
])
def test_what_cannot_be_done_is_refused(sh, command, cause, status):
    assert cause in sh.error(command, status=status)
