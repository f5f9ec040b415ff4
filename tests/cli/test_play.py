"""mapgen arena and simbattle."""

import hashlib
import json

import pytest

MAZE = """\
#########
#1.+++.2#
#.#+#+#.#
#..+++..#
#########
"""


def test_a_typed_map_comes_back_as_typed(sh):
    sh.write("my maze.txt", MAZE)
    assert sh("mapgen arena --from 'my maze.txt' | migrate --to text") == MAZE
    assert sh.document("simbattle bomber 'my maze.txt'")["map"] == "my maze"


def test_arena_sizes_and_their_limit(sh):
    assert sh.document("mapgen arena --size 128 | migrate --info")["tiles"] == 16_384
    assert sh.document("mapgen arena --size 128 | simbattle bomber")["end"] != ""
    assert "16,384 tiles" in sh.error("mapgen arena --size 129x128", status=2)
    assert "16,384 tiles" in sh.error("mapgen arena --from -", "1.2" + "." * 16_382)
    assert "cannot be resized" in sh.error("mapgen arena --template brackets --size 9", status=2)


def test_duel(sh):
    rows = sh("mapgen arena --template duel | migrate -q --to text").split()
    assert (len(rows[0]), len(rows), rows[1][1], rows[7][9]) == (11, 9, "1", "2")
    assert "+" not in "".join(rows)


def test_match_k_has_seed_s_plus_k_and_can_be_played_again_alone(sh):
    results = sh.documents(
        "mapgen arena --seed 5 --count 3 | simbattle bomber --matches 2 --seed 9")
    assert [(result["map_seed"], result["seed"]) for result in results] == [
        (5, 9), (5, 10), (6, 11), (6, 12), (7, 13), (7, 14)]
    assert sh.document("mapgen arena --seed 6 | simbattle bomber --seed 12") == results[3]
    assert sh("simbattle bomber --map classic --seed 6") == sh(
        "mapgen arena --seed 6 | simbattle bomber --seed 6")


def test_rules_come_from_the_map_then_the_file_then_the_flags(sh):
    sh.write("rules.json", '{"start_reach": 2, "fuse_ticks": 90, "flame_ticks": 20}')
    flags = "--map duel --rules rules.json --set flame_ticks=25"
    assert sh.document(f"simbattle bomber {flags}")["rules"] == {
        "start_bombs": 2, "fuse_ticks": 90, "flame_ticks": 25}
    assert sh.document(f"simbattle bomber {flags} --print-rules")["start_bombs"] == 2


def test_the_printed_rules_are_those_of_a_given_map(sh):
    sh("mapgen arena --template duel --seed 1 -o duel.json")
    assert sh.document("simbattle bomber duel.json --print-rules")["start_bombs"] == 2
    assert "missing.json" in sh.error("simbattle bomber missing.json --print-rules")


def test_the_summary_adds_up_the_results(sh):
    command = "simbattle bomber --map classic --bot a=arcade --bot easy --matches 30 --seed 1"
    firsts = [result["players"] for result in sh.documents(command)]
    wins = sum(players[1]["rank"] == 2 for players in firsts)
    kills = sum(players[0]["stats"]["kills"] for players in firsts)
    heading, row = (line.split() for line in sh(f"{command} --summary").splitlines()[3:5])
    columns = dict(zip(heading, row))
    assert (columns["bot"], columns["wins"], columns["kills"]) == (
        "a", str(wins), f"{kills / 30:.3f}")


@pytest.mark.parametrize("flags, cause", [
    ("--map classic --bot arcad --bot easy", 'unknown bot "arcad"; did you mean "arcade"?'),
    ("--map classic --bot easy", "2 to 4 players, not 1"),
    ("--map clasic", 'did you mean "classic"?'),
    ("--map duel --bot idle --bot idle --bot idle", "2 starts for 3 players"),
    ("--map duel --set fuze_ticks=3", 'did you mean "fuse_ticks"?'),
    ("--map duel --set fuse_ticks=soon", 'expected a whole number from 1 to 3600, found "soon"'),
])
def test_bad_usage_leaves_the_output_alone(sh, flags, cause):
    old = sh.write("old.jsonl", "precious")
    assert cause in sh.error(f"simbattle bomber {flags} -o old.jsonl", status=2)
    assert old.read_text() == "precious"


def test_maps_that_are_no_arenas(sh):
    assert "rectangle of squares" in sh.error("boardgen | simbattle bomber")
    arena = sh.document("mapgen arena")
    arena["areas"][0]["layers"]["start"]["tiles"] = {"square_2_2": "1", "square_1_1": "2"}
    complaint = sh.error("simbattle bomber", json.dumps(arena))
    assert "square_2_2 (2,2): start 1 is inside a wall" in complaint


def test_starts_that_cannot_meet_are_pointed_out(sh):
    assert "never meet" in sh.warnings("mapgen arena --from -", "1.#.2\n..#..\n")


@pytest.mark.parametrize("command, signature", [
    ("mapgen arena --seed 1 --count 20", "53bf96c362f839ca"),
    ("mapgen island --seed 1 --count 5 --layers 20", "123699f1add35924"),
    ("mapgen script settlers --seed 1 --count 5", "72e085fe708490e1"),
    ("mapgen script caves --seed 1 --count 5", "0c14ac8e0ecb407a"),
    ("mapgen script dungeon --seed 1 --count 5", "34e951b736932c2a"),
    ("mapgen script hexcrawl --seed 1 --count 5", "5721117808eb1c50"),
    ("mapgen script maze-arena --seed 1 --count 5", "655613b25b34f163"),
    ("mapgen island --layers 20 --seed 1 | mapgen like - --turns 4 --seed 1", "7810462ecbef183b"),
    ("simbattle bomber --map classic --bot arcade --bot normal --bot easy --bot random "
     "--matches 50 --seed 1", "c5402baca6035be5"),
    ("simbattle bomber --map classic --bot search --bot arcade --matches 2 --seed 1",
     "648d48b904078496"),
    ("simbattle campaign --bot arcade --bot normal --set stage=4 --set stage_count=3 "
     "--matches 5 --seed 1", "47dbf1b363ab0d8c"),
    ("simbattle hypersonic --map classic --bot search:nodes=2000 --bot normal --matches 2 "
     "--seed 1", "0c95b88acbac8b84"),
    ("mapgen rts --size small --players 2 --seed 1 --count 5", "2f0581a684a0165f"),
    ("mapgen rts --size medium --players 3 --seed 1 --count 2", "9ad4c60f33d9597b"),
    ("simbattle rts --map small --bot rush --bot economy --bot turtle --bot balanced "
     "--matches 2 --seed 1", "3edbfbfdd8a3bf0a"),
    ("mapgen base --level 3 --seed 1 --count 5", "93442b7365a1f2fa"),
    ("mapgen galaxy --seed 1", "5f842011dedf4aee"),
    ("simbattle siege --map level-2 --bot assault --bot planner --bot random --matches 3 "
     "--seed 1", "6974d837d2df24ee"),
    ("simbattle season --map galaxy --bot rusher --bot turtle --bot farmer --bot encircler"
     " --set days=7 --seed 1", "c45dc0265b332ec7"),
    ("mapgen world --template village --seed 1 --count 5", "1b9cf9a2f26785aa"),
    ("mapgen world --template dungeon --seed 1 --count 5", "7b2b3e1953cef7ae"),
    ("mapgen world --template dungeon --size 523x331 --npcs 30 --seed 1 --count 5",
     "25ea12cbe9fe8298"),
    ("mapgen world --template house --seed 1 --count 5", "a23dbd5fc88da81f"),
    ("mapgen world --template arena --seed 1 --count 5", "134420309c432048"),
    ("simbattle world --map village --bot explorer --bot random --matches 3 --events --seed 1",
     "1dbb00a8e0436638"),
])
def test_behaviour_signature(sh, command, signature):
    """Guards against change. A released generator gets a new version, not a new signature."""
    assert hashlib.sha256(sh(command).encode()).hexdigest()[:16] == signature
