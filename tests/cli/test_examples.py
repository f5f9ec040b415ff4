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
       "mapgen arena --seed 1 --count 3 -o 'boards/map {n}.json';"
       "git add .; git -c user.name=Test -c user.email=test@example.invalid commit -qm Start;"
       "mapgen arena --seed 9 -o 'boards/map 2.json'; boardgen -o boards/new.json;"
       "rm 'boards/map 3.json'; echo 'brush water center' >> boards/keep.txt")
    assert sh(f"{draw} boards out HEAD").splitlines() == [
        "- map 3 is gone", "- keep has changed", "- map 2 has changed", "- new is new"]
    assert {path.name for path in (sh.folder / "out").iterdir()} == {
        "keep.diff.png", "map 2.diff.png",
        *(f"{name}.{end}" for name in ("keep", "map 1", "map 2", "new") for end in ("png", "pdf"))}
    assert "no boards" in sh.error(f"{draw} bords out")
    assert sh.attempt(f"{draw} boards out no-such-revision").returncode != 0
