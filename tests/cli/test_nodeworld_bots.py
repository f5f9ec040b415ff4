"""Outside programs and tournaments in Nodeworld."""

import pytest

from talking import play_outside

TWO_WAVES = """
def decide(turn, seen):
    if turn == 0:
        return {"deploy": [{"unit": "tank", "at": [5, 5]}, {"unit": "tank", "count": 2}]}
    wave = {"unit": "marine", "count": seen["budget"], "side": "north", "priority": "capital"}
    return {"deploy": [wave]} if turn == 2 else {}
"""

SETTLER = """
def decide(turn, seen):
    orders = [{"do": "harvest"}]
    if turn == 0:
        orders += [{"do": "build", "building": kind}
                   for kind in ("capital", "extractor", "harvester", "dwelling")]
        orders += [{"do": "warp", "node": [9, 9]}]
    me = seen["members"][0]
    if me["army"]["marine"] == 10:
        orders += [{"do": "warp", "node": seen["targets"][0], "priority": "capital"}]
    orders += [{"do": "build", "building": "barracks"}, {"do": "train", "unit": "marine"}]
    return {"orders": orders}
"""


def test_an_outside_program_lands_waves_and_hears_of_a_refusal(sh):
    player, seen = play_outside(sh, "simbattle siege --map neutral-2", TWO_WAVES)
    assert (player["stats"]["captured"], player["stats"]["deployed"]) == (1, 60)
    assert [refusal["reason"] for refusal in seen[1]["refused"]] == [
        "units must land outside the base, whose tiles run from 0 to 11"]
    assert [len(turn["units"]) for turn in seen[:3]] == [0, 2, 2]
    assert seen[-1]["buildings"][0] < seen[0]["buildings"][0] == 200


def test_an_outside_program_plays_a_guild_and_is_told_only_of_changes(sh):
    player, seen = play_outside(sh, "simbattle season --map galaxy --set days=2", SETTLER)
    assert player["status"] == "ok" and player["stats"]["nodes"] >= 1
    assert seen[1]["refused"][0]["reason"] == "the galaxy has no node 9,9"
    assert [len(turn["nodes"]) for turn in seen[:2]] == [127, 0]
    taken = next(turn for turn in seen if turn["log"])
    assert taken["log"][0]["type"] == "captured"
    assert [node["owner"] for node in taken["nodes"]] == [1]
    assert len(taken["targets"]) == 3


@pytest.mark.parametrize("game, bots, flags", [
    ("siege", ("planner", "random"), ""),
    ("season", ("baseline", "random"), "--set days=4"),
])
def test_a_tournament_puts_the_better_bot_first(sh, game, bots, flags):
    sh(f"botarena run {game} --bot {bots[0]} --bot {bots[1]} {flags} --matches 6 --seed 1 "
       "--out night")
    pair = sh.document("botarena rate night --json")["pairs"][0]
    assert (pair["a"], pair["wins"]) == (bots[0], 6)


def test_guild_bots_play_as_their_names_say(sh):
    names = ["baseline", "rusher", "turtle", "farmer", "encircler"]
    bots = " ".join(f"--bot {name}" for name in names)
    results = sh.documents(f"simbattle season --map galaxy {bots} --matches 3 --seed 1")

    def leader(stat, best=max):
        return best(names, key=lambda name: sum(
            result["players"][names.index(name)]["stats"][stat] for result in results))

    assert leader("first_hour", min) == "rusher"
    assert leader("defences") == "turtle"
    assert leader("quests") == "farmer"
    assert leader("encircled") == "encircler"
    assert all(player["stats"]["conquered"] > 100
               for result in results for player in result["players"])
