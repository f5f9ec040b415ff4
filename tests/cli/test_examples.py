"""The recipes in examples, at a small size."""

import json

from conftest import ROOT

EXAMPLES = ROOT / "examples"


def test_fair_maps_are_kept_and_exported(sh):
    sh(f"'{EXAMPLES}/fair-maps.sh' out 4 20 0.4")
    kept = [json.loads(line) for line in (sh.folder / "out/fair.jsonl").read_text().splitlines()]
    assert 0 < len(kept) < 4
    assert all(project["measures"]["balance"]["seat_bias"] < 0.4 for project in kept)
    assert len(list(sh.folder.glob("out/map-*.tmx"))) == len(kept)


def test_a_night_of_play_ends_in_a_report(sh):
    ratings = sh(f"'{EXAMPLES}/overnight.sh' night 'python3 \"{EXAMPLES}/bots/bomber.py\"' 1s")
    assert "mine" in ratings
    assert "mine" in (sh.folder / "night/report.html").read_text()


def test_the_ci_example_draws_boards_and_their_changes(sh):
    draw = f"'{EXAMPLES}/ci/render-boards.sh'"
    sh("git init -q -b main; mkdir boards; echo 'board layers=2' > boards/keep.txt;"
       "printf 'board layers=3\\nbrush water random:9\\ndice d6' > boards/dice.txt;"
       "mapgen arena --seed 1 --count 3 -o 'boards/map {n}.json';"
       "git add .; git -c user.name=Test -c user.email=test@example.invalid commit -qm Start;"
       "mapgen arena --seed 9 -o 'boards/map 2.json'; boardgen -o boards/new.json;"
       "rm 'boards/map 3.json'; echo 'brush water center' >> boards/keep.txt;"
       "sed -i s/d6/d8/ boards/dice.txt")
    lines = sh(f"env -u TILEWRIGHT_SEED {draw} boards out HEAD").splitlines()
    assert [line for line in lines if line.startswith("- ")] == [
        "- map 3 is gone", "- dice has changed", "- keep has changed", "- map 2 has changed",
        "- new is new"]
    assert lines[2] == "  - `the dice`: `d6` → `d8`"
    assert {path.name for path in (sh.folder / "out").iterdir()} == {
        *(f"{name}.diff.{end}" for name in ("dice", "keep", "map 2") for end in ("png", "md")),
        *(f"{name}.{end}" for name in ("dice", "keep", "map 1", "map 2", "new")
          for end in ("png", "pdf"))}
    assert "no boards" in sh.error(f"{draw} bords out")
    assert sh.attempt(f"{draw} boards out no-such-revision").returncode != 0
