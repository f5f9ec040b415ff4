"""Scripts that generate: selections, the random steps, requirements and parameters."""

import json
import re
from collections import Counter

import pytest
from PIL import Image

from conftest import ROOT
from maps import follow, generate

BOARDS = ["tile=square width=15 height=15", "tile=hexagon layers=8",
          "tile=triangle shape=hexagon layers=7", "tile=hexagon country=Italy width=24"]
STRIP = "board tile=square width=7 height=1\n"


@pytest.fixture(params=BOARDS)
def run(sh, request):
    """Gives the maps that some steps make of a board, for a few seeds."""
    board = f"board {request.param}\n"
    return lambda steps: generate(sh, "mapgen script - --count 5", board + steps)


def picture(sh, script):
    return " ".join(sh("mapgen script - | migrate -q --to text", script).split("\n\n")[0].split())


@pytest.mark.parametrize("selection, expected", [
    ("terrain:forest,desert", "**.*..~"), ("not terrain:blank", "**.*..*"),
    ("0,0..3,0 not terrain:forest", "ff**..~"), ("0,0..3,0 and terrain:blank 5,0", "ff*d.*~"),
    ("near terrain:desert", "ff***.~"), ("near:2 6,0 not 6,0", "ff.d**~"),
    ("beside:2 (terrain:forest or terrain:desert)", "ff*d..~"), ("not (0,0 6,0)", "f*****~"),
    ("terrain:blank largest", "ff.d**~"), ("not terrain:desert farthest 0,0", "ff*d..~"),
    ("far:3..5", "ff***.~"), ("far:..2 far:7..", "**.d..*"), ("edge:right", "ff.d..*"),
    ("terrain:blank highest:far", "ff.d.*~"), ("terrain:blank lowest:far", "ff*d..~"),
    ("object:*", "ff.d..~"), ("label::)", "ff.d*.~"), ("line:road", "ff.d**~")])
def test_selections(sh, selection, expected):
    script = (f"{STRIP}brush forest 0,0 1,0\nbrush desert 3,0\nbrush water 6,0\nlabel :) 4,0\n"
              f"road 4,0 5,0\ndistance far from 0,0\nbrush snow {selection}")
    assert picture(sh, script) == expected


def test_scattering_keeps_its_count_and_distance(run):
    maps = run("object tower apart:4 random:5\nbrush snow random:25%")
    for made in maps:
        towers = made.having("object")
        assert len(towers) == 5
        assert all(made.board.steps([tile]).get(other, 4) >= 4
                   for tile in towers for other in towers - {tile})
        assert abs(len(made.terrain) - len(made.board.all) / 4) <= 0.5
    assert len({frozenset(made.having("object")) for made in maps}) == 5


def test_noise_is_smooth_and_in_equal_shares(run):
    for made in run("noise height all size=12"):
        height, pairs = made.layers["height"], made.board.touching(made.board.all)
        assert abs(sum(value <= 30 for value in height.values()) - 0.3 * len(height)) <= 1
        # Independent values would differ by 33.
        assert sum(abs(height[one] - height[other]) for one, other in pairs) < 20 * len(pairs)


def test_distance_and_regions(run):
    for made in run("brush snow random:60%\nstart 1 terrain:snow random:1\n"
                    "distance far from start:1 over terrain:snow\nregions part terrain:snow\n"
                    "regions realm largest from (largest random:4)"):
        board, snow = made.board, made.having("terrain")
        steps = board.steps(made.having("start"), snow)
        assert made.layers["far"] == {tile: count + 1 for tile, count in steps.items()}
        parts = board.parts(snow)
        assert [made.having("part", number + 1) for number in range(len(parts))] == parts
        assert made.having("realm") == max(board.parts(board.all), key=len)
        assert [len(board.parts(made.having("realm", realm))) for realm in (1, 2, 3, 4)] == [1] * 4


def test_smooth_takes_the_majority(sh):
    script = "board tile=square width=5 height=3\nbrush water all\nbrush forest 0,0..1,2 3,1\n"
    assert picture(sh, script + "smooth all") == "ff~~~ ff~~~ ff~~~"


def test_a_deal_is_exact_and_keeps_values_apart(run):
    for made in run("deal forest*20 snow*20 water*10% desert to all apart='forest,snow same'"):
        assert Counter(made.terrain.values()) == {
            "forest": 20, "snow": 20, "desert": 1, "water": (len(made.board.all) + 5) // 10}
        assert not made.board.touching(made.having("terrain", "forest", "snow"))
        assert not made.board.touching(made.having("terrain", "water"))


def test_rooms_stand_apart_until_they_are_connected(run):
    for made in run("rooms snow largest count=3 size=2..3 gap=2 shapes=box,round\n"
                    "connect desert room:*"):
        rooms = [made.having("room", number) for number in (1, 2, 3)]
        assert sorted(made.board.parts(made.having("terrain", "snow")), key=min) == sorted(
            rooms, key=min)
        assert min(made.board.steps(rooms[0])[tile] for tile in rooms[1] | rooms[2]) > 2
        assert len(made.board.parts(made.having("terrain"))) == 1


def test_a_maze_is_a_tree_unless_it_has_loops(run):
    def loops(maze):
        return len(maze.board.touching(maze.having("terrain"))) - len(maze.terrain) + 1

    for made, looped in zip(run("maze snow largest"), run("maze snow largest loops=100")):
        passages = made.having("terrain")
        assert len(made.board.parts(passages)) == 1
        assert len(passages) > len(made.board.all) / 3
        assert loops(made) <= (0 if made.board.sides == 4 else len(passages) / 10)
        assert loops(looped) > loops(made)


def test_a_route_is_the_cheapest(run):
    for made in run("noise price all size=3\nstart 1 largest random:2\n"
                    "route snow from start:1 to start:2 cost=price"):
        price, (first, last) = made.layers["price"], (made.only("start", seat) for seat in "12")
        cheapest, queue = {first: 0}, [first]
        for tile in queue:
            for other in made.board.beside[tile]:
                if cheapest[tile] + price[other] < cheapest.get(other, 10**9):
                    cheapest[other] = cheapest[tile] + price[other]
                    queue.append(other)
        assert len(made.board.parts({first, last, *made.terrain})) == 1
        assert sum(price[tile] for tile in made.terrain) == cheapest[last] - price[last]


def test_rivers_never_climb(run):
    for made in run("noise height all size=5\nbrush water height:..10\n"
                    "object camp largest and height:70.. random:3\n"
                    "route river from object:camp to terrain:water down=height"):
        height = made.layers["height"]
        for spring in made.having("object"):
            assert made.having("terrain") & follow(
                made.links("river"), spring, lambda one, other: height[other] <= height[one])


def test_a_river_is_drawn_to_the_shore_unless_it_runs_on(sh):
    def color_at_sea(river):
        sh("mapgen script - | render --tile-px 40 --margin 0 -o river.png",
           f"{STRIP}brush grassland all\nbrush water 3,0..6,0\n{river}")
        return Image.open(sh.folder / "river.png").convert("RGB").getpixel((136, 20))

    assert color_at_sea("") == color_at_sea("river 0,0 3,0") != color_at_sea("river 0,0 4,0")


def test_replace_spreads_by_rounds(run):
    for made in run("start 1 random:1\nbrush snow start:1\n"
                    "replace snow blank with * snow rounds=3"):
        steps = made.board.steps(made.having("start"))
        assert made.having("terrain") == {tile for tile in steps if steps[tile] <= 3}


def test_replace_takes_rows_turns_and_a_count(sh):
    script = "board tile=square width=4 height=2\nbrush forest 1,0\nbrush water 1,1\nreplace "
    assert picture(sh, script + "forest * / water blank with * snow / * desert turns=1") == (
        ".f*. .~d.")
    assert picture(sh, script + "forest blank with * snow turns=2") == "*f*. .~.."
    assert picture(sh, script + "blank with snow in 2,0..3,1 count=3").count("*") == 3


@pytest.mark.parametrize("tile", ["square", "hexagon", "triangle"])
def test_stamps_keep_their_shape(sh, tile):
    sh(f"boardgen --tile {tile} --width 3 --height 2 | boardgen edit --do 'brush snow 0,0 1,0'"
       " --do 'brush forest 2,0' --do 'object tower 1,0' -o hut.json")
    script = f"board tile={tile} width=14 height=10\nstamp hut.json not rim count=6"
    for made in generate(sh, "mapgen script - --count 5", script):
        assert Counter(made.terrain.values()) == {"snow": 12, "forest": 6}
        assert not made.having("terrain") & made.board.rim
        for tower in made.having("object"):
            assert {"snow", "forest"} <= set(map(made.terrain.get, made.board.beside[tower]))


def test_names_differ_and_numbers_follow_a_path(sh):
    script = STRIP + "names 0,0..3,0 heads=A,B tails=x,y as='* Hill'"
    (made,) = generate(sh, "mapgen script -", script)
    assert sorted(made.layers["label"].values()) == ["Ax Hill", "Ay Hill", "Bx Hill", "By Hill"]
    (made,) = generate(sh, "mapgen script -", "board tile=square width=5\nnumber rim from 4,2")
    track = [made.only("label", str(number)) for number in range(1, 17)]
    assert track[0] == 2 * 5 + 4
    assert all(other in made.board.beside[one] for one, other in zip(track, track[1:]))


@pytest.mark.parametrize("board, symmetry, move", [
    (BOARDS[0], "rotate-4", lambda point: point * 1j),
    ("tile=square width=16 height=14", "left-right", lambda point: -point.conjugate()),
    (BOARDS[1], "rotate-3", lambda point: point * complex(-0.5, 0.75**0.5)),
    (BOARDS[2], "up-down", complex.conjugate)])
def test_every_step_follows_the_symmetry(sh, board, symmetry, move):
    sh(f"boardgen --{board.split()[0]} --width 2 --height 1 | boardgen edit --do 'set hut yes all'"
       " -o hut.json")
    script = f"""board {board}
        symmetry {symmetry}
        noise height all
        deal water*40% forest*60% to all
        smooth all
        connect desert terrain:forest cost=height
        rooms snow all size=2..3 count=1
        replace forest water with volcanic * count=..2
        stamp hut.json all
        object tower apart:5 random:2
        route mountain from object:tower to center down=height
        distance far from object:tower
        regions realm all from object:tower
        number object:tower
        maze village height:60..
        connect road object:tower"""
    maps = generate(sh, "mapgen script - --count 5", script)
    images = maps[0].board.images(move)
    for made in maps:
        for layer in made.layers.values():
            assert {images[tile]: value for tile, value in layer.items()} == layer
        roads = made.links("road")
        assert {images[tile] for tile in roads} == set(roads) >= made.having("object")


def test_steps_work_on_free_polygons(sh, reference):
    board = reference / "samples/protogames/v0-app-triangles-in-hexagon.protogames.json"
    (made,) = generate(sh, f"boardgen edit -q '{board}' --do 'brush blank all'"
                           " --do 'maze snow largest'")
    assert len(made.board.parts(made.having("terrain"))) == 1


def test_a_maze_under_symmetry_is_connected(sh):
    for board in BOARDS[:3]:
        script = f"board {board}\nsymmetry rotate-2 left-right\nmaze snow not rim"
        for made in generate(sh, "mapgen script - --count 10", script):
            assert len(made.board.parts(made.having("terrain"))) == 1


WALLED = STRIP + "brush forest 1,0 2,0 5,0\nbrush water 3,0\nstart 1 0,0 6,0\nset worth 2 5,0\n"


@pytest.mark.parametrize("requirement, measured", [
    ("3 terrain:forest", 3), ("70..80% terrain:forest of terrain:*", 3),
    ("connected terrain:* not 5,0", 3), ("path from start:1 to terrain:forest steps=1..5", 5),
    ("path from start:1 to terrain:water over terrain:forest", 3),
    ("no-path from start:1 to start:2 over not terrain:water", True),
    ("equal terrain:forest for start:* slack=1", [2, 1]),
    ("equal terrain:forest for start:* within=1", [1, 1]),
    ("equal terrain:forest for start:* within=6 sum=worth", [2, 2])])
def test_a_requirement_that_holds_is_measured(sh, requirement, measured):
    project = sh.document("mapgen script -", f"{WALLED}require {requirement} as=it")
    assert project["measures"] == {"drafts": 1, "required": {"it": measured}}


@pytest.mark.parametrize("line, cause", [
    ("require 4.. terrain:forest", "found 3 tiles"), ("require connected terrain:*", "in 2 parts"),
    ("require path from start:1 to start:2 over not terrain:water", "there is no path"),
    ("require path from start:1 to start:2 steps=..5", "takes 6 steps"),
    ("require no-path from start:1 to start:2", "a path of 6 steps"),
    ("require equal terrain:forest for start:*", "from 1 to 2"),
    ("require conected all", 'did you mean "connected"'),
    ("require path from start:1 over all all", '"to" is missing'),
    ("brush snow all randon:3", 'did you mean "random"'),
    ("brush snow wroth:2", 'did you mean "worth"'), ("brush snow (all", "not closed"),
    ("brush snow all not", "ends too soon"), ("brush snow random:many", "expected an amount"),
    ("noise height all sise=3", "unknown setting"), ("drop terrain", "every map has terrain"),
    ("deal snow*8 to all", "more than the 7 places"), ("replace snow with snow snow", "in shape"),
    ("route snow from 0,0 to 6,0 cost=terrain", "whole numbers"),
    ("names all heads=A tails=b", "too few names"), ("stamp lost.json all", "lost.json"),
    ("include mine.txt", "include itself")])
def test_a_mistake_names_its_line(sh, line, cause):
    sh.write("mine.txt", WALLED + line)
    message = sh.error("mapgen script mine.txt")
    assert message.startswith("mapgen: mine.txt: line 6: ") and cause in message


def test_drafts_are_drawn_until_one_passes(sh):
    script = STRIP + "brush snow random:2\nrequire connected terrain:snow"
    maps = generate(sh, "mapgen script - --count 50", script)
    assert all(made.board.touching(made.having("terrain")) for made in maps)
    assert max(made.project["measures"]["drafts"] for made in maps) > 3


def test_an_impossible_wish_names_what_failed_most(sh):
    script = STRIP + "brush snow random:2\nrequire 0 terrain:snow and 0,0\nrequire 3 terrain:snow"
    assert "line 4: seed 1 gave no map in 1,000 drafts" in sh.error("mapgen script -", script)
    assert "in 70 drafts" in sh.error("mapgen script - --drafts 70", script)


def test_a_step_does_not_reshuffle_the_others(sh):
    def layers(middle):
        script = f"board\nbrush snow random:9\n{middle}\nobject tower random:5"
        return sh.document("mapgen script -", script)["areas"][0]["layers"]

    plain, changed = layers(""), layers("label x random:7")
    assert changed.pop("label") and changed == plain


def test_parameters_and_includes(sh):
    (sh.folder / "parts").mkdir()
    sh.write("parts/dot.txt", "param with snow\nparam at 0\nbrush {with} {at},0")
    sh.write("main.txt", f"param far 6\n{STRIP}include parts/dot.txt\n"
                         "include parts/dot.txt at={far} with=water")
    show = "| migrate -q --to text | head -1"
    assert sh(f"mapgen script main.txt {show}") == "*.....~\n"
    assert sh(f"mapgen script main.txt --set far=3 --set with=forest {show}") == "f..~...\n"
    assert 'did you mean "far"' in sh.error("mapgen script main.txt --set fra=3", status=2)
    assert "dot.txt: line 3" in sh.error("mapgen script main.txt --set 'with=snow all'")


def test_a_script_in_git_names_only_files_of_its_tree(sh):
    sh("git init -q tree; boardgen -o private.json; echo 'name private' > private.txt")
    for line in ("include ../private.txt", "stamp ../private.json all", "like ../private.json"):
        sh.write("tree/mine.txt", f"board\n{line}")
        assert "--allow" in sh.error("mapgen script tree/mine.txt")


def test_the_origin_makes_the_map_again(sh):
    sh.write("mine.txt", "include hexcrawl towns=3\nlabel \"King's #1 = seat\" center")
    made = sh("mapgen script mine.txt --set width=20 --seed 7")
    origin = json.loads(made)["origin"][-1]
    steps = "\n".join(origin["options"]["steps"])
    assert sh(f"mapgen script - --seed {origin['seed']}", steps) == made


def test_edit_gives_each_map_the_next_seed(sh):
    edit = "boardgen edit --do 'brush snow random:9' --seed"
    both = sh(f"(boardgen; boardgen) | {edit} 4").splitlines(keepends=True)
    assert both[0] != both[1] == sh(f"boardgen | {edit} 5")
    assert json.loads(both[1])["origin"][-1]["seed"] == 5


def test_steps_show_the_draft_that_passed(sh):
    script = STRIP + "brush snow random:2\nrequire connected terrain:snow\nobject tower 0,0"
    first, second, last = sh.documents("mapgen script - --steps", script)
    assert (first["name"], second["name"]) == ("brush snow random:2", "object tower 0,0")
    assert first["areas"][0]["layers"] == {"terrain": last["areas"][0]["layers"]["terrain"]}
    assert last == sh.document("mapgen script -", script)


def test_the_manuals_script_runs_and_every_step_is_there(sh):
    pages = [(ROOT / f"man/tilewright-{name}").read_text() for name in ("steps.5.md", "edit.5.md")]
    sample = re.search(r"\n\n((    .*\n)+)", pages[0]).group(1)
    assert len(sh.documents("mapgen script - --count 20", sample)) == 20
    table = (ROOT / "lib/edit/steps/steps.cpp").read_text()
    assert [name for name in re.findall(r'^    \{"(\w+)",', table, re.MULTILINE)
            if f"`{name} " not in "".join(pages)] == []


def test_a_way_may_be_a_line_of_the_scripts_own(sh):
    project = sh.document("mapgen script -", STRIP + """
        define line canal arrows=on
        route canal from 5,0 to 2,0
        set wet yes line:canal
        require 4 wet:yes
        require 0 line:road""")
    assert list(project["measures"]["required"].values()) == [4, 0]
