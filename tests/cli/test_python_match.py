"""Matches that are stepped from Python, forward models, and the way back to the arena."""

import copy
import json
import random
import re

import pytest

from built_module import PYTHON, tilewright
from conftest import ROOT

Match = tilewright.Match

# For each game: a map, built-in bots, and the statistic that is its score.
GAMES = {"bomber": ("classic", ["normal", "easy"], "rounds"),
         "campaign": ("pillars", ["easy"], "score"),
         "hypersonic": ("classic", ["normal", "random"], "boxes"),
         "rts": ("tutorial-1", ["balanced"], "score"),
         "siege": ("level-1", ["assault"], "damage"),
         "season": ("galaxy", ["baseline"], "points"),
         "world": (None, ["explorer"], "score")}


def play_out(match):
    while not match.finished:
        match.step()
    return match.result()


def test_every_game_is_covered():
    assert set(tilewright.GAMES) == set(GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_a_match_and_its_clone_end_as_in_simbattle(sh, game):
    name, bots, statistic = GAMES[game]
    match = Match(game, name, seed=5, bots=bots)
    name = name or sh(f"simbattle {game} --list maps").split()[0]
    expected = sh.document(f"simbattle {game} --map {name} --seed 5 --bot {' --bot '.join(bots)}")
    while match.tick < expected["ticks"] // 2:
        match.step()
    clone = copy.deepcopy(match)
    assert play_out(match) == play_out(clone) == expected
    assert match.score(1) == expected["players"][0]["stats"][statistic]
    match.reset(6)
    assert (match.tick, match.seed) == (0, 6)
    assert match.result() == Match(game, name, seed=6, bots=bots).result()


STARTER = f"""
import json, random, sys
input()
print('{{"protocol": 1}}', flush=True)
chance = random.Random(3)
with open("told.jsonl", "w") as told:
    for message in map(json.loads, sys.stdin):
        if message["type"] == "turn":
            print(json.dumps(message["observation"]), file=told, flush=True)
            action = {{"move": chance.choice({["up", "right", "down", "left"]}),
                      "bomb": chance.random() < 0.02}}
            print(json.dumps({{"turn": message["turn"], "action": action}}), flush=True)
"""


def test_the_same_inputs_give_the_observations_and_replay_of_simbattle(sh):
    sh.write("bot.py", STARTER)
    expected = sh.document("simbattle bomber --map classic --seed 2 --turn-ms 60000 --replay r.json"
                           " --bot 'python=exec:python3 bot.py' --bot normal --set fuse_ticks=90")
    match = Match("bomber", map="classic", seed=2, bots=[None, "normal"], rules={"fuse_ticks": 90})
    match.briefing(1)
    chance, told = random.Random(3), []
    while not match.finished:
        match = match.clone()
        told.append(match.observe(1))
        match.act(1, {"move": chance.choice(["up", "right", "down", "left"]),
                      "bomb": chance.random() < 0.02})
        match.step()
    assert told == sh.documents("cat told.jsonl")
    assert match.result() == expected
    # A match in Python has no clock, and the seal covers the clock too.
    untimed = {"clocks": None, "seal": None}
    assert match.replay() | untimed == sh.document("cat r.json") | untimed
    sh.write("mine.json", match.replay())
    sh("simbattle verify mine.json && render mine.json -o end.png")


def test_a_clone_goes_its_own_way():
    match = Match("bomber", seed=1, bots=[None, "idle"])
    clone = match.clone()
    clone.act(1, {"bomb": True})
    # A bomb is placed in the first tick, and its fuse takes 120 more.
    assert (play_out(clone)["ticks"], match.tick) == (121, 0)
    match.step()
    assert match.observe(1)["bombs"] == []


def test_a_long_log_is_freed():
    match = Match("bomber", seed=1)
    for _ in range(300_000):
        match.act(1, 0)
    del match


def without(observation, *keys):
    return {key: value for key, value in observation.items() if key not in keys}


# With every item in the open or in the kit, nothing is hidden, and the model must be exact.
OPEN_ARENA = "#########\n#1.....3#\n#.#.#+#.#\n#...+...#\n#.#+#.#.#\n#4.....2#\n#########\n"
KITS = ["kick,punch", "remote,punch,life", "pierce,wallpass,bombpass"]


@pytest.mark.parametrize("kit", KITS)
def test_a_bomber_model_foresees_all_that_is_not_hidden(kit):
    arena = tilewright.Project.parse(OPEN_ARENA)
    items = arena.layer("terrain")
    items[:] = ""
    items[1, 3], items[3, 1], items[5, 5], items[3, 7] = "speed", "skull", "invincible", "skull"
    arena.set_layer("item", items)
    rules = {"start_items": kit, "start_bombs": 3, "own_damage": False, "teams": [1, 2, 1, 2],
             "team_damage": False, "pressure_start_ticks": 300, "pressure_warning_ticks": 40,
             "turn_ticks": 5}
    seen = set()
    for seed in range(12):
        chance = random.Random(seed)
        match = Match("bomber", arena, seed=seed, bots=[None] * 4, rules=rules)
        model = tilewright.ForwardModel("bomber", match.briefing(1), bots=[None] * 4, rules=rules)
        while not match.finished:
            observation = match.observe(1)
            seen |= set(re.findall(r'"(\w+)": [^\[]', json.dumps(observation)))
            foreseen, real = model.update(observation, match.tick), match.clone()
            assert (foreseen.planes(1) == match.planes(1)).all()
            for _ in range(8):
                # The first block of sudden death, and the disease in a skull, are hidden.
                if real.finished or observation["round_tick"] < 300 <= real.tick + 5:
                    break
                for seat in range(1, 5):
                    action = chance.randrange(15)
                    real.act(seat, action)
                    foreseen.act(seat, action)
                real.step()
                foreseen.step()
                truth = real.observe(1)
                if str(truth["items"]).count("skull") < str(observation["items"]).count("skull"):
                    break
                assert without(foreseen.observe(1), "changes") == without(truth, "changes")
                assert foreseen.briefing(1) == real.briefing(1)
                assert foreseen.finished == real.finished
            for seat in range(1, 5):
                match.act(seat, chance.randrange(15 if chance.random() < 0.3 else 5))
            match.step()
    assert {"sick", "age", "collected"} <= seen
    assert "punch" not in kit or {"flying", "hops"} <= seen
    assert "kick" not in kit or "sliding" in seen


def test_a_bomber_model_knows_no_hidden_item():
    match = Match("bomber", seed=1, bots=["normal", "normal"])
    model = tilewright.ForwardModel("bomber", match.briefing(1), bots=["normal", "normal"])
    foreseen = model.update(match.observe(1), 0)
    assert sum(player["stats"]["items"] for player in play_out(match)["players"]) > 0
    assert sum(player["stats"]["items"] for player in play_out(foreseen)["players"]) == 0


@pytest.mark.parametrize("seed", range(4))
def test_a_hypersonic_model_keeps_the_hash_and_the_scores(seed):
    match = Match("hypersonic", seed=seed, bots=["normal", "random", "normal"])
    model = tilewright.ForwardModel("hypersonic", match.briefing(1), bots=[None] * 3)
    while not match.finished:
        foreseen = model.update(match.observe(1), match.tick)
        assert foreseen.result()["hash"] == match.result()["hash"]
        assert foreseen.observe(1) == match.observe(1)
        match.step()


def mutations(value):
    """The value with one member or item replaced, for each of them."""
    yield from (None, -1, 0, 99, 2**40, "x", [], {})
    if isinstance(value, (dict, list)):
        for key in value if isinstance(value, dict) else range(len(value)):
            for mutated in mutations(value[key]):
                changed = copy.copy(value)
                changed[key] = mutated
                yield changed


@pytest.mark.parametrize("game", ["bomber", "hypersonic"])
def test_a_damaged_observation_is_refused_or_played(game):
    match = Match(game, seed=1, bots=["normal", "normal"])
    briefing = match.briefing(1)
    for _ in range(23):
        match.step()
    observation = match.observe(1)
    cases = [(each, observation) for each in mutations(briefing)]
    cases += [(briefing, each) for each in mutations(observation)]
    refused = 0
    for told, seen in cases:
        try:
            model = tilewright.ForwardModel(game, told, bots=[None, "normal"])
            foreseen = model.update(seen, match.tick)
        except tilewright.Error:
            refused += 1
            continue
        foreseen.planes(1)
        for _ in range(25):
            foreseen.step()
    assert len(cases) / 2 < refused < len(cases)


def holds_itself():
    value = []
    value.append(value)
    return value


@pytest.mark.parametrize("mistake, cause", [
    (lambda match: match.act(0, {}), "no seat 0: this match has seats 1 to 2"),
    (lambda match: match.observe(2**40), "no seat 1099511627776"),
    (lambda match: match.score("1"), "seat: expected"),
    (lambda match: match.planes(2**70), "64 bits"),
    (lambda match: match.act(2, {}), 'seat 2 is played by the bot "normal"'),
    (lambda match: match.act(1, {"move": "lfet"}), 'did you mean "left"'),
    (lambda match: match.act(1, None), "expected an action"),
    (lambda match: match.act(1, "left"), "action: expected an object"),
    (lambda match: match.act(1, 15), "the actions are 0 to 14"),
    (lambda match: match.act(1, float("nan")), "finite"),
    (lambda match: match.act(1, {"move": {1}}), "type set"),
    (lambda match: match.act(1, {1: 2}), "a str as a key"),
    (lambda match: match.act(1, holds_itself()), "nested"),
    (lambda match: match.replay(), "needs a finished match"),
    (lambda match: match.reset(-1), "seed"),
    (lambda match: (play_out(match), match.act(1, {})), "the match is over"),
    (lambda match: Match("bombre"), 'did you mean "bomber"'),
    (lambda match: Match("bomber", map="clasic"), 'did you mean "classic"'),
    (lambda match: Match("bomber", bots=[None]), "2 to 4 players"),
    (lambda match: Match("bomber", bots="normal"), "bots"),
    (lambda match: Match("bomber", bots=[None, "exec:./bot"]), "simbattle or botarena"),
    (lambda match: Match("bomber", rules={"fuse_ticks": 0}), "fuse_ticks"),
    (lambda match: Match("bomber", rules={"fuse": 1}), "fuse"),
    (lambda match: Match("hypersonic", match.map), "13 by 11"),
    (lambda match: Match("siege").planes(1), "siege has no planes"),
    (lambda match: tilewright.ForwardModel("rts", {}, bots=[None]), "from an observation")])
def test_a_mistake_is_an_exception_that_names_it(mistake, cause):
    with pytest.raises((tilewright.Error, TypeError), match=re.escape(cause)):
        mistake(Match("bomber", seed=1))


@pytest.mark.parametrize("game", ["bomber", "hypersonic"])
def test_a_function_of_planes_plays_the_same_as_a_program(sh, game):
    policy = ("lambda planes, mask: "
              "mask[:5].nonzero()[0][int(planes.sum(axis=(1, 2)) @ range(len(planes))) % 2]")
    sh.write("bot.py", f"import tilewright\ntilewright.serve_planes({policy})")
    match = Match(game, seed=4, bots=["random", None])
    while not match.finished:
        match.act(2, eval(policy)(match.planes(2), match.action_mask(2)))
        match.step()
    assert match.result() == sh.document(
        f"simbattle {game} --map classic --seed 4 --start-ms 60000 --turn-ms 60000 --bot random "
        f"--bot 'python=exec:{PYTHON} bot.py'")


def test_a_function_of_observations_may_print(sh):
    sh.write("bot.py", "import tilewright\n"
             "tilewright.serve(lambda seen, start: print(seen) or {'bomb': start['seat'] == 1})")
    result = sh.document("simbattle bomber --map classic --turn-ms 60000 "
                         f"--bot 'exec:{PYTHON} bot.py' --bot idle")
    assert (result["ticks"], result["players"][0]["stats"]["suicides"]) == (121, 1)


def test_the_look_ahead_example_beats_normal(sh):
    example = ROOT / "examples/python/look_ahead.py"
    assert len(example.read_text().splitlines()) < 100
    result = sh.document("simbattle hypersonic --map classic --seed 1 --start-ms 60000 "
                         f"--turn-ms 60000 --bot 'exec:{PYTHON} {example}' --bot normal")
    assert [player["rank"] for player in result["players"]] == [1, 2]
