"""Worlds as pictures and sounds."""

import array
import wave

import pytest
from PIL import Image

from pictures import colors_in, load, rgb
from worlds import attempt, build

GRASS = rgb("#4caf50")
TORCH = rgb("#ffd54f")


def drawn(sh, flags, source="world.json"):
    sh(f"render {source} {flags} -o picture.png")
    return load(sh, "picture.png")


def lit(ambient, glow=0):
    return pytest.approx([base * min(1, 0.15 + 0.85 * ambient + 0.9 * glow * light / 255)
                          for base, light in zip(GRASS, TORCH)], abs=1.5)


@pytest.mark.parametrize("time, ambient", [
    ("noon", 1), ("night", 0.15), ("dawn", 0.575), ("21:00", 0.575)])
def test_light_follows_the_time_and_falls_off_from_a_torch(sh, time, ambient):
    build(sh, "brush torch 21,21")
    picture = drawn(sh, f"--time {time} --tile-px 1")
    assert picture.size == (300, 200)
    assert picture.getpixel((21, 21)) == TORCH
    assert list(picture.getpixel((24, 25))) == lit(ambient, glow=0.5)
    assert list(picture.getpixel((31, 21))) == lit(ambient)


def test_an_interior_is_dark_at_noon_and_each_floor_is_its_own(sh):
    build(sh, "add-area Hut interior 20x10 floors=2; floor 1; box grass 0,0 19,9")
    assert list(drawn(sh, "--area Hut --floor 1 --time noon").getpixel((9, 9))) == lit(0.2)
    assert list(drawn(sh, "--area Hut --time noon").getpixel((9, 9))) != lit(0.2)
    assert "has 2 floors" in sh.error("render world.json --area Hut --floor 2 -o a.png")


def test_pixels_stay_crisp_at_any_zoom(sh):
    build(sh, "add-area Yard street 3x1; brush grass 0,0; brush torch 1,0")
    picture = drawn(sh, "--area Yard --width 100").crop((0, 0, 100, 33))
    assert colors_in(picture) == {GRASS, TORCH, rgb("#1a1a2e")}


def test_npcs_portals_and_items_are_drawn(sh):
    build(sh, "npc hostile 20,20; npc guard 40,20; npc merchant 60,20; npc passive 80,20; "
          "portal 100,20 Main; place healing-herb 120,20")
    assert colors_in(drawn(sh, "")) >= set(map(rgb, [
        "#ef4444", "#3b82f6", "#eab308", "#22c55e", "#a855f7", "#ff69b4", "#4fc3f7"]))


def test_a_replay_shows_particles_messages_and_shaking(sh):
    build(sh, "box stone 100,80 100,120; item orb; "
          "rule orb WHEN onUse THEN particle fire_burst AND message Whoosh AND cameraShake 20")
    attempt(sh, "give orb; hold orb; wait 9; use; wait 300", "--replay replay.json")
    before, during, after = (drawn(sh, f"--tick {tick}", "replay.json") for tick in (6, 15, 300))
    assert rgb("#ff4444") in colors_in(during) - colors_in(before)
    assert "Whoosh" in sh("render replay.json --tick 15 --format svg")
    assert "Whoosh" not in sh("render replay.json --tick 300 --format svg")
    wall = (0, 100, 200, 300)
    assert before.crop(wall) == after.crop(wall) != during.crop(wall)


def test_a_sprite_as_a_sheet_and_as_a_gif(sh):
    build(sh)
    assert drawn(sh, "--sprite fire-wand --tile-px 1").size == (18, 6)
    sh("render world.json --sprite fire-wand -o wand.gif")
    with Image.open(sh.folder / "wand.gif") as gif:
        assert (gif.n_frames, gif.info["duration"]) == (3, 150)


def samples_of(sh, sound):
    sh(f"render --sound {sound} -o sound.wav")
    with wave.open(str(sh.folder / "sound.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44100)
        return array.array("h", file.readframes(file.getnframes()))


@pytest.mark.parametrize("sound, seconds", [
    ("hit_default", 0.15), ("hit_sword", 0.12), ("explosion", 0.5), ("heal", 0.5),
    ("whoosh", 0.2), ("pickup", 0.15), ("break", 0.25), ("magic", 0.5)])
def test_a_sound_lasts_its_time_and_dies_away(sh, sound, seconds):
    samples = samples_of(sh, sound)
    assert len(samples) == round(44100 * seconds)
    assert max(samples) > 0.15 * 32767 > 100 * max(samples[-100:])


def test_a_sounds_pitch_follows_its_ramp(sh):
    """From 500 to 1200 Hz in 0.08 s is 68 turns, and 0.07 s at 1200 Hz is 84 more."""
    samples = samples_of(sh, "pickup")
    turns = sum(before <= 0 < after for before, after in zip(samples, samples[1:]))
    assert turns == pytest.approx(68 + 84, abs=1)
