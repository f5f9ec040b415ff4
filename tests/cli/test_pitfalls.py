"""What a newcomer is likely to try, and must not be misled by."""

import pytest

from conftest import ROOT

RTS = "mapgen rts --size 40 --players 2 --seed 1"


@pytest.mark.parametrize("command, remedy", [
    ("mapgen arena -o arena.png", "for png, see render"),
    ("boardgen | migrate -o board.TMX.gz", "migrate --to tmx"),
    ("boardgen | print -o board.png", "would hold pdf"),
    ("simbattle bomber --map duel --sweep fuse_ticks=60,90 --chart c.png", "would hold svg"),
    ("mapgen arena | simbattle bomber --keep 'seat_bias<15'", "write 15% as 0.15"),
    ("simbattle bomber --map duel --bot 'python3 b.py'", "exec:COMMAND"),
])
def test_a_likely_slip_is_refused(sh, command, remedy):
    assert remedy in sh.attempt(command).stderr.decode()
    assert not any(sh.folder.iterdir())


def test_a_tournaments_files_have_fitting_endings(sh):
    sh("botarena run bomber --bot easy --bot idle --map duel --matches 2 --out night")
    assert "see render" in sh.error("botarena replay night 0 -o match.html", status=2)
    assert "would hold html" in sh.error("botarena report night -o night.pdf", status=2)


def test_measures_go_when_the_map_changes(sh):
    measures = sh.document(f"{RTS} | tee map.json")["measures"]
    harmless = "boardgen edit map.json --do 'name Other' --do 'label Here 1,1'"
    assert sh.document(harmless)["measures"] == measures
    flood = "boardgen edit map.json --do 'brush water all' -o cut.json"
    assert "measures are dropped" in sh.warnings(flood)
    assert "measures" not in sh.document("cat cut.json")


def test_measures_go_when_the_map_changes_in_tiled(sh):
    measures = sh.document(f"{RTS} | tee map.json")["measures"]
    sh("migrate map.json --to tmj -o map.tmj")
    assert sh.document("migrate map.tmj")["measures"] == measures
    tiled = sh.document("cat map.tmj")
    shown = {layer["name"]: layer["visible"] for layer in tiled["layers"]}
    assert shown["virelium"] and not shown["wood"]
    tiled["layers"] = [layer for layer in tiled["layers"] if layer["name"] != "virelium"]
    sh.write("map.tmj", tiled)
    assert "measures are dropped" in sh.warnings("migrate map.tmj -o back.json")
    assert "measures" not in sh.document("cat back.json")


def test_a_tile_is_shown_and_taken_as_column_and_row(sh):
    sh("boardgen --tile square --width 8 -o board.json")
    sh("render board.json --viewport 5,1:6,3 -o a.png; "
       "render board.json --viewport square_1_5:square_3_6 -o b.png; cmp a.png b.png")
    walled = "mapgen arena | boardgen edit --do 'set item fire 4,2' | simbattle bomber"
    assert "square_2_4 (4,2)" in sh.error(walled)


def test_a_script_stores_print_settings(sh):
    edit = "boardgen | boardgen edit --do 'print tile_mm=30 paper=Letter legend=true'"
    assert sh.document(edit)["print"] == {"tile_mm": 30, "paper": "Letter", "legend": True}
    assert "tile_mm" in sh.error("boardgen | boardgen edit --do 'print tilemm=30'")


def test_a_clean_sweep_rates_above_a_near_one(sh):
    def lead(draws):
        ranks = [1] * draws + [2] * (16 - draws)
        lines = [f'{{"players":[{{"bot":"a","rank":1}},{{"bot":"b","rank":{rank}}}]}}'
                 for rank in ranks]
        return sh.document("botarena rate --json", "\n".join(lines))["pairs"][0]["elo"]

    assert lead(0) > lead(1) > lead(2)


def test_a_check_counts_refused_orders(sh):
    sh.write("bot.py", """import json, sys
input()
print('{"protocol": 1}', flush=True)
for message in map(json.loads, sys.stdin):
    if message["type"] == "turn":
        orders = [{"do": "cut", "units": [991]}] if message["turn"] < 3 else []
        print(json.dumps({"turn": message["turn"], "action": {"orders": orders}}), flush=True)
""")
    # Three in the match that is asked for, and three in the one against the usual bot.
    assert "refused 6 orders" in sh("botarena check rts --bot 'exec:python3 bot.py' --matches 1 "
                                    "--set versus.time_limit_seconds=5 --turn-ms 10000")


def test_a_run_from_another_folder_says_so(sh):
    sh(f"mkdir home; cd home; cp '{ROOT}/examples/bots/bomber.py' .; botarena run bomber --map duel"
       " --bot 'exec:python3 bomber.py' --bot idle --set round_ticks=30 --matches 2 --out night")
    assert "the run began in" in sh.error("botarena run home/night --matches 4")
