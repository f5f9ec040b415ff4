"""A world in play: walking, portals, NPCs, trade, the day, bots and saving."""

import json
import statistics

import pytest

from talking import play_outside
from worlds import attempt, build, cases, events, play

TOWER = "add-area Tower interior 60x60 floors=2; box roof 40,40 50,50; area Main"
SWORD = "give stone-sword; hold stone-sword"

WALKING = {
    "speed": ("", "walk right 10; expect at 165,100; walk up 1s; expect at 165,10"),
    "a diagonal is no faster": ("", "walk down-left 10; expect at 139.393,110.607 within=0.01"),
    "a blocked step is not taken in part": ("box stone 170,90 171,120",
                                            "walk right 60; expect at 163.5,100"),
    "sliding along a wall": ("box stone 156,50 157,150",
                             "walk up-right 10; expect at 150,89.393 within=0.01"),
    "water and NPCs do not block": ("box water 160,90 170,120; npc passive 175,100",
                                    "walk right 30; expect at 195,100"),
    "a portal's targets hold, and HP stays": (
        f"{TOWER}; portal 154,105 Tower 10,12 floor=1",
        "set hp 70; interact; expect area Tower; expect floor 1; expect at 10,12; expect hp 70"),
    "two cells from a portal": (f"{TOWER}; portal 155,104 Tower", "interact; expect area Main"),
    "a key is needed, and kept": (
        f"{TOWER}; portal 153,104 Tower key=key",
        "interact; expect event locked needs=key; give key; interact; expect area Tower; "
        "expect has key"),
    "floors go round": (TOWER, "teleport 5,5 Tower; floor; expect floor 1; floor; expect floor 0"),
    "time stands still indoors": (TOWER, "teleport 5,5 Tower; wait 9000; expect time 08:24"),
}


def state(name):
    return f"expect npc it {name}"


NPCS = {
    "idle stays idle": ("npc passive 152,100 id=it", f"wait 200; {state('idle')}"),
    "a guard does not chase on sight": ("npc guard 160,100 id=it", f"wait 9; {state('patrol')}"),
    "patrol to chase": ("npc hostile 210,100 id=it",
                        f"wait 9; {state('patrol')}; walk right 1; {state('chase')}"),
    "chase to attack": ("npc hostile 170,100 id=it",
                        f"wait 14; {state('chase')}; wait 1; {state('attack')}; expect hp 95"),
    "a blow every 90 ticks": ("npc hostile 155,100 id=it",
                              "wait 91; expect hp 95; wait 1; expect hp 90"),
    "attack to chase": ("npc hostile 155,100 id=it",
                        f"wait 5; teleport 147,100; wait 1; {state('chase')}"),
    "chase to patrol": ("npc hostile 200,100 id=it",
                        f"wait 1; teleport 110,100; wait 1; {state('chase')}; "
                        f"teleport 108,100; wait 1; {state('patrol')}"),
    "another floor ends a chase": (
        "add-floor; floor 0; npc hostile 200,100 id=it",
        f"wait 1; {state('chase')}; floor; {state('patrol')}"),
    "idle to chase, by a hit": ("npc passive 150,106 id=it",
                                f"{SWORD}; use; expect npc it hp 25; {state('chase')}"),
    "patrol to chase, by a hit": ("npc guard 150,106 id=it", f"{SWORD}; use; {state('chase')}"),
    "out of reach": ("npc guard 150,108 id=it", f"{SWORD}; use; expect npc it hp 50"),
    "dead, and back on return": (
        f"{TOWER}; npc hostile 150,106 id=it",
        f"{SWORD}; use 2; {state('dead')}; expect event sound name=explosion; "
        "teleport 5,5 Tower; teleport 9,9 Main; expect npc it hp 30"),
    "the player dies": ("npc hostile 155,100 damage=100", "wait 5; expect event died"),
}

SHOP = "npc merchant 160,100 id=it"
BROWSE = "talk it; choose 'Show wares'"

TALKING = {
    "lines follow each other": (
        "npc passive 160,100 First Second id=it",
        "interact; expect dialog First; choose 1; expect dialog Second; choose Goodbye; "
        "expect no dialog"),
    "15 cells is too far": ("npc passive 165,100", "interact; expect no dialog"),
    "a dialog freezes NPCs": (f"{SHOP}; npc hostile 190,100", "interact; wait 500; expect hp 100"),
    "buying": (SHOP, f"set gold 45; {BROWSE}; buy fire-wand; expect gold 5; "
               "expect holding fire-wand; buy stone-sword; expect inventory fire-wand"),
    "selling back: 40 x 33 / (2 x 50)": (
        SHOP, f"give fire-wand 33; give key; {BROWSE}; sell fire-wand; sell key; expect gold 13; "
        "expect inventory key"),
}


@pytest.mark.parametrize(**cases(WALKING | NPCS | TALKING))
def test_play(sh, setup, script):
    play(sh, setup, script)


WALKER = """import json, sys
input()
print('{"protocol": 1}', flush=True)
for message in map(json.loads, sys.stdin):
    if message["type"] == "turn":
        with open("places", "a") as places:
            print(message["observation"]["you"]["at"], file=places)
        action = {"move": "left"} if message["turn"] else {"do": "interact"}
        print(json.dumps({"turn": message["turn"], "action": action}), flush=True)
"""


def test_nothing_can_be_chosen_while_the_wares_are_shown(sh):
    build(sh, SHOP)
    run = attempt(sh, f"{BROWSE}; choose 'Maybe later'")
    assert run.returncode == 1 and "the wares are shown" in run.stderr.decode()


def test_nobody_walks_in_a_dialog(sh):
    build(sh, SHOP)
    run = attempt(sh, "interact; walk left 10")
    assert run.returncode == 1 and "a dialog is open" in run.stderr.decode()
    sh.write("walker.py", WALKER)
    sh("simbattle world world.json --bot 'exec:python3 walker.py' --turn-ms 10000 --stop-at 120")
    places = (sh.folder / "places").read_text().splitlines()
    assert len(places) > 3 and len(set(places)) == 1


def test_a_patrol_rests_and_walks_forty_cells_each_way(sh):
    build(sh, "npc guard 100,20")

    def x_at(tick):
        snapshot = sh.document(f"simbattle world world.json --bot idle --stop-at {tick}")
        return snapshot["state"]["game"]["areas"][0]["npcs"][0]["x"] / 1000

    assert x_at(119) == 100
    assert x_at(129) == 106
    assert x_at(250) == pytest.approx(140, abs=1)
    assert x_at(500) == pytest.approx(60, abs=1)


def test_stricter_rules_of_walking(sh):
    play(sh, "", "walk right 9; expect at 150,100", "--set collision=solid")
    play(sh, TOWER, "teleport 5,5 Tower; floor; expect floor 0; teleport 42,42; floor; "
         "expect floor 1", "--set needs_stairs=true")


def test_the_day_turns_at_the_frames_of_the_original(sh):
    result = play(sh, "", "expect time 08:24; wait 50000; expect time 08:24", "--events")
    assert [(event["tick"], event["time"]) for event in events(result, "phase")] == [
        (20000, "18:00"), (22500, "19:12"), (42500, "04:48"), (45000, "06:00")]


def test_gold_and_loot_come_at_their_rates(sh):
    build(sh, "npc hostile 150,106 hp=1")
    run = attempt(sh, f"{SWORD}; use", "--events --matches 1000")
    results = [json.loads(line) for line in run.stdout.splitlines()]
    gold = [events(result, "killed")[0]["gold"] for result in results]
    assert set(gold) == set(range(5, 16)) and statistics.mean(gold) == pytest.approx(10, abs=0.4)
    loot = [event["item"] for result in results for event in events(result, "loot")]
    for item, chance in [("bone-club", 0.4), ("poison-fang", 0.6 * 0.2),
                         ("dark-crystal", 0.6 * 0.8 * 0.1)]:
        assert loot.count(item) == pytest.approx(1000 * chance, abs=4 * (1000 * chance) ** 0.5)


@pytest.mark.parametrize("template", ["village", "dungeon", "house"])
def test_the_explorer_visits_every_floor_of_every_area(sh, template):
    results = sh.documents(f"simbattle world --map {template} --matches 20")
    assert [result["players"][0]["stats"]["unseen_floors"] for result in results] == [0] * 20


def test_players_share_a_world(sh):
    build(sh, "place key 200,100")
    result = sh.document("simbattle world world.json --bot explorer --bot explorer")
    assert sorted(player["stats"]["items"] for player in result["players"]) == [0, 1]


FETCHER = """
def decide(turn, seen):
    if not seen["items"]:
        return {"do": "leave" if "dialog" in seen else "interact"}
    is_near = seen["items"][0]["at"][0] - seen["you"]["at"][0] < 9
    return {"do": "interact"} if is_near else {"move": "right"}
"""


def test_an_outside_program_plays_and_is_told_the_cells_once(sh):
    build(sh, "place key 190,100; npc passive 190,105")
    player, seen = play_outside(sh, "simbattle world world.json", FETCHER)
    assert (player["stats"]["items"], player["stats"]["talks"]) == (1, 1)
    assert sum(seen[0]["area"]["floors"][0][1::2]) == 300 * 200
    assert not any("area" in turn for turn in seen[1:])


@pytest.mark.parametrize("trip", ["cat", "migrate --to manavoxel"])
def test_a_saved_world_goes_on_where_it_was_left(sh, trip):
    play(sh, f"{TOWER}; place key 150,100",
         f"interact; {SWORD}; use; let seen 2; set gold 7; set hp 60; set time night; "
         "teleport 8,9 Tower 1", "--save saved.json")
    sh(f"{trip} < saved.json > world.json")
    run = attempt(sh, "expect inventory key stone-sword; expect holding stone-sword; "
                  "expect uses stone-sword 79; expect gold 7; expect hp 60; "
                  "expect variable seen 2; expect time night; expect area Tower; expect floor 1; "
                  "expect at 8,9; teleport 150,100 Main; expect cell 150,102 air; interact; "
                  "expect has key count=1")
    assert (run.returncode, run.stderr) == (0, b"")
