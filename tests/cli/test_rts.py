"""simbattle rts: rule sets, bots, scripts and scenarios."""

import itertools
import re
import statistics

import pytest

from conftest import ROOT
from pictures import colors_in, picture, rgb

BOTS = ["rush", "economy", "turtle", "balanced"]


def duels(sh, first, second, count, seed=500_000):
    return sh.documents(
        f"simbattle rts --map small --bot {first} --bot {second} --matches {count} --seed {seed}")


def points(results):
    """The first seat's share."""
    return statistics.mean(
        (1 + result["players"][1]["rank"] - result["players"][0]["rank"]) / 2 for result in results)


def block_of_the_manual(first_words):
    manual = (ROOT / "man/tilewright-rts.6.md").read_text()
    return re.search(rf"^    {first_words}.*\n(    .*\n)+", manual, re.MULTILINE).group()


@pytest.mark.parametrize("level, goals", enumerate([2, 3, 2, 2, 2, 3], 1))
def test_a_bot_finishes_every_tutorial_level_and_idling_does_not(sh, level, goals):
    command = f"simbattle rts --map tutorial-{level} --seed 1"
    for result in sh.documents(f"{command} --matches 10"):
        assert (result["end"], result["players"][0]["stats"]["goals"]) == ("goals", goals)
    idled = sh.document(f"{command} --bot idle")
    assert (idled["end"], idled["players"][0]["stats"]["goals"]) == ("time", 0)


def test_the_maps_players_pick_the_rule_set(sh):
    assert sh.document("mapgen rts --size small --seed 1 | simbattle rts")["end"] == "cleared"
    duel = "mapgen rts --size small --players 2 --seed 1 | simbattle rts --bot rush"
    assert sh.document(f"{duel} --bot idle")["end"] == "last-standing"
    assert "needs two players" in sh.error(duel)
    assert sh.document(f"{duel} --set ruleset=classic")["end"] == "cleared"
    assert "the map has 2 starts" in sh.error(f"{duel} --bot idle --bot idle")


def test_without_bots_each_map_decides_how_many_play(sh):
    sh("for players in 2 1 4; do mapgen rts --size small --players $players --seed 1; done >maps")
    command = "simbattle rts maps --seed 1"
    assert [len(result["players"]) for result in sh.documents(command)] == [2, 1, 4]
    assert [len(land["measures"]["balance"]["seats"])
            for land in sh.documents(f"{command} --annotate")] == [2, 1, 4]
    assert "is for 1 player, but those before it are for 2" in sh.error(f"{command} --summary")
    assert "share_3" in sh.error(f"{command} --keep 'share_3>0'", status=2)
    sh.write("orders.txt", "cut workers")
    duel = sh.document("head -1 maps | simbattle rts --script orders.txt --seed 1")
    assert [player["bot"] for player in duel["players"]][1:] == ["balanced"]


def test_score_decides_at_the_time_limit(sh):
    result = sh.document("simbattle rts --map small --bot idle --bot economy --seed 1 "
                         "--set versus.time_limit_seconds=50")
    idle, busy = result["players"]
    assert (result["end"], result["ticks"], idle["rank"], busy["rank"]) == ("time", 1000, 2, 1)
    assert idle["stats"]["score"] == idle["stats"]["wood"] + 3 * idle["stats"]["virelium"]


def test_four_players_are_ranked_as_they_fall(sh):
    bots = " ".join(f"--bot {bot}" for bot in BOTS)
    for result in sh.documents(f"simbattle rts --map medium {bots} --matches 4 --seed 1"):
        assert sorted(player["rank"] for player in result["players"]) == [1, 2, 3, 4]


@pytest.mark.parametrize("victim", ["idle", "random"])
def test_balanced_beats_those_that_do_not_play(sh, victim):
    results = duels(sh, "balanced", victim, 50)
    assert points(results) == 1
    assert {result["end"] for result in results} == {"last-standing"}


def test_the_bots_are_a_match_for_each_other_and_play_as_their_names_say(sh):
    shares = {bot: [] for bot in BOTS}
    stats = {bot: [] for bot in BOTS}
    ends = []
    for pair in itertools.combinations(BOTS, 2):
        results = duels(sh, *pair, 40)
        ends += [result["end"] for result in results]
        for seat, bot in enumerate(pair):
            shares[bot].append(abs(seat - points(results)))
            stats[bot] += [result["players"][seat]["stats"] for result in results]

    def ranking(name):
        return sorted(BOTS, key=lambda bot: statistics.mean(
            match[name] for match in stats[bot] if match[name] is not None))

    assert ends.count("time") <= len(ends) / 10
    assert max(map(statistics.mean, shares.values())) <= 0.75
    assert ranking("first_attack")[0] == ranking("workers")[0] == "rush"
    assert ranking("first_attack")[-1] == "turtle"
    assert ranking("workers")[-1] == "economy"
    assert any(match["dug"] for match in stats["balanced"])


def test_one_map_gives_many_different_matches(sh):
    results = sh.documents("mapgen rts --size small --players 2 --seed 1 | "
                           "simbattle rts --bot balanced --bot balanced --matches 40 --seed 1")
    assert len({result["ticks"] for result in results}) > 30
    assert 0.25 < points(results) < 0.75


def test_the_replay_of_a_ten_minute_war_is_under_500_kilobytes(sh):
    war = "simbattle rts --map small --bot turtle --bot turtle --set versus.time_limit_seconds=600"
    seed = next(result["seed"] for result in sh.documents(f"{war} --matches 60 --seed 100")
                if result["end"] == "time")
    result = sh.document(f"{war} --seed {seed} --replay war.json.gz")
    assert min(player["stats"]["kills"] for player in result["players"]) > 50
    assert (sh.folder / "war.json.gz").stat().st_size < 500_000


def test_a_minimap_shows_units_and_keeps_to_the_fog(sh):
    snapshot = sh.document("simbattle rts --map small --bot idle --bot idle --seed 1 --stop-at 1")

    def minimap(flags):
        image = picture(sh, snapshot, f"--minimap --width 1300 {flags}")
        return colors_in(image.crop((image.width * 4 // 5, 0, image.width, image.height // 2)))

    red, blue = rgb("#c62828"), rgb("#1565c0")
    assert {red, blue} <= minimap("")
    assert {red, blue} & minimap("--fog 1") == {red}
    assert minimap("--fog 1") != minimap("--fog 1 --no-things")


def test_the_manuals_script_and_scenario_run(sh):
    sh.write("orders.txt", block_of_the_manual("cut workers"))
    stats = sh.document("simbattle rts --map tutorial-4 --script orders.txt --seed 1 "
                        "--set goals=[]")["players"][0]["stats"]
    assert (stats["built"], stats["soldiers"], stats["refused"]) == (1, 1, 0)
    sh.write("ambush.txt", block_of_the_manual("name ambush"))
    result = sh.document("mapgen rts --scenario ambush.txt --seed 1 | simbattle rts --seed 1")
    assert (result["map"], result["end"]) == ("ambush", "goals")


def test_a_script_plays_a_level_and_its_illegal_orders_are_counted(sh):
    sh.write("orders.txt", "train soldier\nwait 2\ntrain worker\nbuild 11 armory @6,2\n")
    result = sh.document("simbattle rts --map tutorial-4 --script orders.txt --seed 1")
    assert (result["end"], result["players"][0]["stats"]["refused"]) == ("goals", 1)


@pytest.mark.parametrize("line, words", [
    ("mvoe workers 1,1", 'did you mean "move"?'),
    ("move workers", "usage: move UNITS PLACE"),
    ("move wokers 1,1", 'did you mean "workers"?'),
    ("move 11 north", "expected X,Y"),
    ("build 11 hut 1,1", "unknown building"),
    ("until wod 3", 'did you mean "wood"?'),
    ("wait -1", "from 0 to"),
])
def test_a_malformed_order_names_its_line(sh, line, words):
    sh.write("orders.txt", f"wait 1\n{line}\n")
    message = sh.attempt("simbattle rts --map small --script orders.txt").stderr.decode()
    assert "orders.txt: line 2: " in message and words in message


@pytest.mark.parametrize("line, words", [
    ("tres 1,1", 'did you mean "trees"?'),
    ("map sise=64", 'did you mean "size"?'),
    ("rule fog=3", "fog"),
    ("goal wood", "usage: goal"),
    ("trees 0,0 count=1000", "no room"),
    ("unit soldier 1,1 seat=2", "from 1 to 1"),
])
def test_a_faulty_scenario_names_its_line(sh, line, words):
    sh.write("level.txt", f"map size=32\n{line}\n")
    message = sh.error("mapgen rts --scenario level.txt --seed 1")
    assert "level.txt: line 2: " in message and words in message


def test_an_empty_script_or_scenario_is_refused(sh):
    sh.write("empty.txt", "# To come.")
    assert "no orders" in sh.error("mapgen rts --size 32 | simbattle rts --script empty.txt")
    assert "empty.txt: the scenario is empty" in sh.error("mapgen rts --scenario empty.txt")


@pytest.mark.parametrize("source, words", [
    ("boardgen", "needs a rectangle of squares"),
    ("mapgen arena", "unknown rts terrain"),
    ("boardgen --tile square --palette rts", "start 1 is missing"),
    ("mapgen rts --size 32 --no-bases", "start 1 has no base"),
])
def test_an_unfit_map_is_refused(sh, source, words):
    assert words in sh.error(f"{source} | simbattle rts")
