"""VectorEnv and Env."""

import os
import re
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from built_module import PYTHON, tilewright
from conftest import ROOT

VectorEnv = tilewright.VectorEnv


def plane(env, planes, name):
    return planes[env.plane_names.index(name)]


def places(array):
    return {(x, y): array[y, x] for y, x in zip(*array.nonzero())}


def reward_in(result, seat):
    players = result["players"]
    sides = {player.get("team", -index) for index, player in enumerate(players)
             if player["rank"] == 1}
    return -1 if players[seat - 1]["rank"] > 1 else int(len(sides) == 1)


@pytest.mark.parametrize("game, name, bots, rules", [
    ("bomber", "classic", [None, None], {}),
    ("bomber", "brackets", ["normal", None, None, "random"], {"teams": [1, 2, 1, 2]}),
    ("bomber", "duel", [None, "easy"], {"best_of": 3}),
    ("bomber", "classic", [None, "random"], {"terrains": {"soft": "floor"}, "item_set": "none"}),
    ("bomber", "given", [None, "normal"], {"item_set": "all"}),
    ("hypersonic", "classic", [None, "normal", None], {}),
    ("hypersonic", "given", ["random", None], {})])
def test_each_row_is_a_match_with_the_seed_that_the_manual_gives(game, name, bots, rules):
    if name == "given":
        name = tilewright.Match(game, seed=99).map
    count, random = 3, np.random.default_rng(1)
    seats = [seat for seat, bot in enumerate(bots, 1) if bot is None]
    env = VectorEnv(game, name, count=count, bots=bots, rules=rules, seed=10)
    matches = [tilewright.Match(game, name, seed=10 + index, bots=bots, rules=rules)
               for index in range(count)]
    rows = [(match, seat) for match in matches for seat in seats]
    planes, info = env.reset()
    for _ in range(250):
        assert (planes == [match.planes(seat) for match, seat in rows]).all()
        assert (info["action_mask"] == [match.action_mask(seat) for match, seat in rows]).all()
        assert list(info["score"]) == [match.score(seat) for match, seat in rows]
        actions = random.integers(env.action_count, size=env.num_envs)
        for match, given in zip(matches, actions.reshape(count, -1)):
            if match.finished:
                match.reset(match.seed + count)
                continue
            for seat, action in zip(seats, given):
                match.act(seat, match.numbered_action(seat, action))
            match.step()
            while not match.finished and not any(map(match.awaits, seats)):
                match.step()
        planes, rewards, ended, cut_short, info = env.step(actions)
        assert list(ended) == [match.finished for match, _ in rows] and not cut_short.any()
        assert list(rewards) == [reward_in(match.result(), seat) if match.finished else 0
                                 for match, seat in rows]
    assert all(match.seed > 10 + count for match in matches)


def test_the_bomber_planes_of_a_small_arena():
    arena = tilewright.Project.parse("###########\n#1..+....2#\n#.#########\n###########\n")
    env = VectorEnv("bomber", arena, count=1, bots=[None, None], seed=1)
    planes, info = env.reset()
    assert planes.shape == (2, 19, 4, 11)
    for name in ("hard", "soft"):
        assert (plane(env, planes[0], name) == (arena.layer() == name)).all()
    # It may stay, or go right or down, with a bomb or without.
    assert list(info["action_mask"][0].nonzero()[0]) == [0, 2, 3, 5, 7, 8]
    planes, *_ = env.step([7, 0])
    # The bomb is placed in the first of six ticks, in each of which it walks 1.25 pixels.
    expected = {"bomb": {(1, 1): 115},
                "blast": dict.fromkeys([(1, 1), (2, 1), (3, 1), (1, 2)], 115),
                "self": {(1, 1): 1}, "enemy": {(9, 1): 1}, "dx": {(1, 1): 15, (9, 1): 8},
                "bombs": {(9, 1): 1}, "reach": {(1, 1): 2, (9, 1): 2}, "item": {},
                "speed": {(1, 1): 20, (9, 1): 20}}
    assert {name: places(plane(env, planes[0], name)) for name in expected} == expected
    assert places(plane(env, planes[1], "self")) == {(9, 1): 1}
    assert (plane(env, planes[0], "time") == 255 * 7194 // 7200).all()


@pytest.mark.parametrize("size", ["--width 5 --height 5", "--width 17 --height 7", "--width 71"])
def test_the_blocks_of_an_arena_of_any_width(sh, size):
    arena = tilewright.Project.parse(sh(f"mapgen arena {size} --seed 1"))
    env = VectorEnv("bomber", arena, count=1, seed=1)
    planes, _ = env.reset()
    for name in ("hard", "soft", "goal"):
        assert (plane(env, planes[0], name) == (arena.layer() == name)).all()


def test_the_hypersonic_planes_show_its_observation():
    match = tilewright.Match("hypersonic", seed=1, bots=["normal", "normal"])
    env = VectorEnv("hypersonic", count=1)
    for _ in range(30):
        match.step()
    seen, planes = match.observe(2), match.planes(2)
    rows = np.array(list(map(list, seen["rows"])))
    assert (plane(env, planes, "hard") == (rows == "X")).all()
    assert (plane(env, planes, "soft") == np.isin(rows, list("012"))).all()
    assert places(plane(env, planes, "bomb")) == {
        (x, y): turns for kind, _, x, y, turns, _ in seen["entities"] if kind == 1} != {}
    assert places(plane(env, planes, "self")) == {
        (x, y): 1 for kind, owner, x, y, _, _ in seen["entities"] if (kind, owner) == (0, 1)}


def test_planes_hide_what_is_under_soft_blocks():
    arena = tilewright.Match("bomber", seed=1).map
    first, second = (VectorEnv("bomber", arena, count=1, seed=1, rules={"item_set": items}).reset()
                     for items in ("all", "none"))
    assert (first[0] == second[0]).all()


def bytes_of(env, steps=150):
    random = np.random.default_rng(1)
    arrays = [env.reset(seed=7)[0]]
    for _ in range(steps):
        *step, info = env.step(random.integers(env.action_count, size=env.num_envs))
        arrays += [*step, *info.values()]
    return b"".join(array.tobytes() for array in arrays)


@pytest.mark.parametrize("game", ["bomber", "hypersonic"])
def test_any_number_of_threads_gives_the_same_bytes(game):
    assert len({bytes_of(VectorEnv(game, count=7, bots=[None, "normal", None], threads=threads))
                for threads in (1, 2, 3, 16)}) == 1


def test_python_threads_take_turns_and_a_fork_plays_on():
    env = VectorEnv("bomber", count=8, threads=2)
    expected = bytes_of(env)
    with ThreadPoolExecutor(3) as threads:
        list(threads.map(bytes_of, [env] * 3))
    if (child := os.fork()) == 0:
        is_same = bytes_of(env) == expected
        del env
        os._exit(0 if is_same else 1)
    assert os.waitpid(child, 0)[1] == 0


@pytest.mark.parametrize("mistake, cause", [
    (lambda env: env.step([0]), "shape (2,), found (1,)"),
    (lambda env: env.step([[0], [0]]), "found (2, 1)"),
    (lambda env: env.step([0.0, 1.0]), "whole numbers as actions, found float64"),
    (lambda env: env.step(None), "found object"),
    (lambda env: env.step([0, 15]), "actions[1]: there is no action 15"),
    (lambda env: env.step([-1, 0]), "actions[0]: there is no action -1"),
    (lambda env: env.reset(seed=[1, 2]), "seed: expected"),
    (lambda env: env.reset(options={"reset_mask": 1}), "reset_mask"),
    (lambda env: VectorEnv("bomber", count=2).step([0, 0]), "call reset"),
    (lambda env: VectorEnv("bomber", count=0), "count"),
    (lambda env: VectorEnv("bomber", count=1, threads=0), "threads"),
    (lambda env: VectorEnv("bomber", count=1, bots=["idle", "idle"]), "leave one to the learner"),
    (lambda env: VectorEnv("siege", count=1), "siege has no planes"),
    (lambda env: tilewright.Env("bomber", bots=[None, None]), "one seat")])
def test_a_mistake_is_an_exception_that_names_it(mistake, cause):
    env = VectorEnv("bomber", count=2)
    env.reset()
    with pytest.raises((tilewright.Error, TypeError), match=re.escape(cause)):
        mistake(env)


@pytest.mark.filterwarnings("ignore:.*render", "error")
@pytest.mark.parametrize("game", ["bomber", "hypersonic"])
def test_gymnasium_accepts_both(game):
    gymnasium = pytest.importorskip("gymnasium")
    pytest.importorskip("gymnasium.utils.env_checker").check_env(tilewright.Env(game),
                                                                 skip_render_check=True)
    env = gymnasium.wrappers.vector.RecordEpisodeStatistics(VectorEnv(game, count=4, seed=1))
    env = gymnasium.wrappers.vector.DictInfoToList(env)
    env.action_space.seed(1)
    assert env.reset()[0] in env.observation_space
    infos = [info for _ in range(100) for info in env.step(env.action_space.sample())[4]]
    assert -1 in [info["episode"]["r"] for info in infos if "episode" in info]


def test_the_training_example_learns_and_plays(sh):
    example = f"{PYTHON} {ROOT}/examples/python/train.py"
    first, last = map(int, re.findall(r"(\d+)%", sh(f"{example} learn policy.npz 50")))
    assert first < 50 < last
    result = sh.document("simbattle bomber --map classic --start-ms 60000 --turn-ms 60000 "
                         f"--bot 'exec:{example} play policy.npz' --bot random")
    assert [player["rank"] for player in result["players"]] == [1, 2]
