"""Figures and boards that could be wrong without anybody noticing."""

import io
import json
import re
import sys
import xml.etree.ElementTree as ElementTree

import pytest
from PIL import Image

SEALED_STARTS = ("#########\n#1.....2#\n#.#.#.#.#\n#.......#\n#########\n"
                 "#3#####4#\n#.#####.#\n#########\n")
WALLED_APART = "###########\n#1...#...2#\n" + "#....#....#\n" * 5 + "###########\n"


def result(winner, loser, **more):
    return json.dumps({**more, "players": [{"bot": winner, "rank": 1}, {"bot": loser, "rank": 2}]})


def tiles_of(sh, command):
    return sh.documents(f"{command} | migrate -q --to tiles")


def test_runs_with_overlapping_seeds_count_each_match_once(sh):
    for seed in (1, 2, 3):
        sh(f"botarena run bomber --map duel --bot easy --bot normal --matches 20 --seed {seed}"
           f" --out run{seed}")
    # Seeds 1 to 10, 2 to 11 and 3 to 12, each in two rotations.
    ratings = sh.document("botarena rate -q run? --json")
    assert (ratings["matches"], ratings["repeats"]) == (24, 36)
    assert "36" in sh.warnings("botarena rate run?")


def test_results_that_may_differ_are_no_repeats(sh):
    def counted(*lines):
        return sh.document("botarena rate -q --json", "\n".join(lines))["matches"]

    assert counted(*[result("a", "b")] * 3) == 3
    assert counted(*[result("a", "b", seed=1)] * 3) == 1
    upset = json.dumps({"seed": 1, "players": [{"bot": "a", "rank": 2}, {"bot": "b", "rank": 1}]})
    assert counted(*[result("a", "b", seed=1)] * 3, upset) == 4


@pytest.mark.parametrize("text", [
    "first,second,first_score,second_score\none,two,2,1\ntwo,one,0,0\n",
    "My league\n\nWhite;Black;Result\none;two;1-0\ntwo;one;1/2-1/2\n",
    "player1\tplayer2\twinner\none\ttwo\tone\ntwo\tone\tdraw\n",
    '[White "one"]\n[Black "two"]\n[Result "1-0"]\n\n1. e4 1-0\n\n'
    '[White "two"]\n[Black "one"]\n[Result "1/2-1/2"]\n\n1. e4 1/2-1/2\n\n'
    '[White "two"]\n[Black "one"]\n[Result "*"]\n\n*\n'])
def test_results_as_csv_and_pgn(sh, text):
    pair, = sh.document("botarena rate --json", text)["pairs"]
    assert [pair[key] for key in ("a", "wins", "draws", "losses")] == ["one", 1, 1, 0]


@pytest.mark.parametrize("layout", [
    "white,black,result\n{},bob,1-0\n{},bob,0-1\n",
    '[White "{}"]\n[Black "bob"]\n[Result "1-0"]\n\n[White "{}"]\n[Black "bob"]\n[Result "0-1"]\n'])
def test_a_slip_of_spelling_makes_no_second_player(sh, layout):
    bots = sh.document("botarena rate --json", layout.format("Zo\u00eb", "Zoe\u0308"))["bots"]
    assert sorted((bot["bot"], bot["games"]) for bot in bots) == [("Zoë", 2), ("bob", 2)]
    assert '"Zoë" and "ZOË" differ only in letter case' in sh.error(
        "botarena rate", layout.format("Zoë", "ZOË"))


def test_a_long_ladder_is_rated_to_its_end(sh):
    lines = [result(f"b{step:03}", f"b{step + 1:03}") for step in range(200) for _ in range(10)]
    lines += [result(f"b{step + 1:03}", f"b{step:03}") for step in range(200)]
    bots = sh.document("botarena rate --json --prior 0", "\n".join(lines))["bots"]
    # Odds of ten to one are 400 Elo at each step.
    assert bots[0]["elo"] - bots[-1]["elo"] == pytest.approx(200 * 400, abs=1)


def test_a_round_robin_cut_short_has_played_all_bots_alike(sh):
    bots = " ".join(f"--bot b{number}=idle" for number in range(10))
    sh(f"botarena run bomber -q --map duel --set round_ticks=60 {bots} --matches 20 --out run")
    assert [bot["games"] for bot in sh.document("botarena rate -q run --json")["bots"]] == [4] * 10


def test_the_report_tells_the_maps_of_a_pool_apart_and_gives_the_games_statistics(sh):
    sh("mapgen rts --size small --players 2 --seed 4 --count 3 -o maps.jsonl")
    sh("botarena run rts --map maps.jsonl --bot rush --bot idle --matches 6 --out run")
    report = sh("botarena report run --format markdown").replace("\\", "")
    assert re.findall(r"rts \(map (\d), seed (\d)\)", report)[:3] == [
        ("1", "4"), ("2", "5"), ("3", "6")]
    assert "wood" in report and "suicides" not in report
    assert "wood" in sh("botarena rate run")


def test_every_start_is_played_and_only_wins_show_fairness(sh):
    measure = "simbattle bomber --matches 100 --set round_ticks=3600 --annotate"
    balance = sh.document(measure, SEALED_STARTS)["measures"]["balance"]
    assert len(balance["seats"]) == 4
    assert balance["seat_bias"] > 0.2
    balance = sh.document(measure, WALLED_APART)["measures"]["balance"]
    assert (balance["draw_rate"], balance["seat_bias"]) == (1, 0.5)


def test_an_edit_drops_what_was_measured(sh):
    annotated = "mapgen arena | simbattle bomber --matches 2 --annotate"
    assert '"traffic"' in sh(annotated)
    assert '"traffic"' not in sh(f"{annotated} | boardgen edit -q --do 'brush hard 3,1'")


def test_a_lost_siege_is_no_win(sh):
    table = sh("mapgen base --neutral --level 3 | simbattle siege --bot idle --summary")
    assert table.splitlines()[-1].split()[2:6] == ["0", "0", "1", "0.0%"]


def test_the_columns_of_a_summary_have_different_names(sh):
    table = sh("simbattle rts --map small --bot rush --bot idle --summary")
    heading = table.splitlines()[3].split()
    assert "mean_losses" in heading and len(set(heading)) == len(heading)


def test_no_name_is_ignored(sh):
    arena = sh.document("mapgen arena")

    def with_rules(game, **rules):
        return json.dumps({**arena, "rules": {game: rules}})

    played = sh.document("simbattle bomber", with_rules("Bomber", fuse_ticks=90))
    assert played["rules"] == {"fuse_ticks": 90}
    for command in ("simbattle bomber", "migrate --check"):
        assert 'did you mean "bomber"' in sh.error(command, with_rules("bombr"))
        assert "fuse_ticks" in sh.error(command, with_rules("bomber", fuse_tick=90))
        assert sh.error(f"mapgen arena | boardgen edit --do 'erase all what=start' | {command}")
    edit = "mapgen arena | boardgen edit --do"
    assert sh(f"{edit} 'set Item Fire 1,2'") == sh(f"{edit} 'set item fire 1,2'")
    assert 'did you mean "fire"' in sh.error(f"{edit} 'set item fier 1,2'")


@pytest.mark.parametrize("color", ["#c62828", "#1565c0"])
def test_a_colour_of_another_palette_stays_a_colour(sh, color):
    tile, = tiles_of(sh, f"boardgen --layers 1 | boardgen edit --do 'brush {color} all'")
    assert tile["terrain"] == color


def test_a_start_can_be_shared(sh):
    sh.write("race.txt", "board layers=2\n" + "".join(
        f"player {color}\nstart {color} center\n" for color in ("red", "blue", "green")))
    sh("boardgen edit --script race.txt -o race.json")
    answers = sh("simbattle playtest race.json", "send red\nsend blue\nsend green\n")
    assert answers.count("hex_0_0") == 3


def regions(*features):
    def polygon(west, east, south=40, north=50):
        return [[[west, south], [east, south], [east, north], [west, north], [west, south]]]

    return {"type": "FeatureCollection", "features": [
        {"type": "Feature", "properties": {"name": name},
         "geometry": {"type": "Polygon", "coordinates": polygon(*box) if box else []}}
        for name, *box in features]}


def test_an_outline_may_cross_the_date_line(sh):
    sh.write("far.json", regions(("West", 170, 180), ("East", -180, -170)))
    sh.write("near.json", regions(("West", -10, 0), ("East", 0, 10)))
    far, near = (tiles_of(sh, f"boardgen --tile square --width 24 --outline {name}.json")
                 for name in ("far", "near"))
    assert far == near


def test_every_region_of_an_outline_gets_a_tile(sh):
    sh.write("land.json", regions(("West", 0, 5), ("Strip", 5, 5.05), ("East", 5.05, 10),
                                  ("Nothing",)))
    tiles = tiles_of(sh, "boardgen -q --width 10 --outline land.json")
    assert {tile["country"] for tile in tiles} == {"West", "Strip", "East"}
    sh.write("pole.json", regions(("Cap", 0, 40, 80, 90.00000000000001)))
    assert tiles_of(sh, "boardgen --outline pole.json")


def test_a_theme_of_your_own_names_the_colours_of_a_link(sh):
    sh("boardgen --layers 2 | boardgen edit --do 'brush #2e7d32 all' | migrate -q --to link -o a")
    sh.write("moor.json", {"type": "protogames-tile-theme", "name": "Moor", "tiles": [
        {"label": "Moss", "hex": "#2e7d32", "image": None}]})
    tiles = tiles_of(sh, "boardgen edit a --do 'theme moor.json'")
    assert {(tile["terrain"], tile["color"]) for tile in tiles} == {("moss", "#2e7d32")}


def test_a_ticking_bomb_is_no_standstill(sh):
    sh.write("bot.py", """input()
for order in ["MOVE 1 0", "BOMB 0 0"] + ["MOVE 0 1"] * 200:
    rows = [input() for _ in range(11)]
    entities = [input() for _ in range(int(input()))]
    print(order, flush=True)
""")
    played = sh.document("mapgen hypersonic | simbattle hypersonic --turn-ms 60000"
                         f" --start-ms 60000 --bot 'exec:{sys.executable} bot.py' --bot idle")
    # The bomb of turn 2 explodes in turn 10, and twenty still turns follow.
    assert (played["end"], played["ticks"]) == ("standstill", 30)


def test_a_jpeg_with_stray_bytes_is_read(sh):
    clean = io.BytesIO()
    Image.new("RGB", (16, 16), "red").save(clean, "JPEG")
    sh.write("red.jpg", clean.getvalue().replace(b"\xff\xdb", b"\0\0\xff\xdb", 1))
    tile, = sh.document("boardgen theme red.jpg")["tiles"]
    assert tile["hex"] in ("#fe0000", "#ff0000")


def test_a_noncharacter_in_a_label_breaks_no_output(sh):
    sh.write("board.txt", "board tile=square width=2\nlabel a\uffffb 0,0\n")
    sh("boardgen edit --script board.txt -o board.json")
    sh("print -q board.json -o board.pdf; qpdf --check board.pdf")
    assert "U+FFFD" in sh.warnings("migrate board.json --to tmx -o board.tmx")
    ElementTree.parse(sh.folder / "board.tmx")
    assert sh("migrate board.tmx") == sh("cat board.json").replace("\uffff", "\ufffd")


def test_one_area_of_several_can_be_exported(sh):
    sh("mapgen world -o world.json")
    assert "--area" in sh.error("migrate world.json --to csv")
    assert sh.document("migrate world.json --area Village | migrate --info")["areas"] == 1


def test_a_flag_takes_no_value(sh):
    assert sh.error("render --coordinates=XXYY", status=2) == (
        "render: --coordinates takes no value; see --help")
