"""The viewer and the report in headless Chromium, opened from disk. `make test-web` runs these."""

import gzip
import json
import re

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import Select

from chromium import LEAST_CONTRAST, Browser, start_chromium
from conftest import ROOT
from hostile import HOSTILE, play_hostile_tournament
from stories import MATCHES, noting_bot

PHONE = {"width": 360, "height": 640}


@pytest.fixture(scope="module")
def driver():
    with start_chromium() as chrome:
        yield chrome


@pytest.fixture
def browser(driver):
    driver.get("about:blank")
    opened = Browser(driver)
    opened.complaints()
    yield opened
    assert opened.complaints() == []


def view(sh, browser, match, **size):
    result = sh.document(f"simbattle {match} --replay match.json --events")
    sh("render match.json -o viewer.html")
    browser.open(sh.folder / "viewer.html", **size)
    return result


def share_of_dark(picture):
    return sum(picture.convert("L").histogram()[:20]) / (picture.width * picture.height)


def pixels_of(color, picture):
    return sum(count for count, pixel in picture.getcolors(1 << 24) if pixel == color)


def rings(picture):
    """Whether the place of an event is ringed in it."""
    return pixels_of((0xff, 0x4f, 0xd8), picture) > 20


def test_it_plays_pauses_steps_and_seeks(sh, browser):
    result = view(sh, browser, "bomber --map classic --bot arcade --bot easy")
    start = browser.board()
    browser.click(".play")
    browser.wait_until(lambda: browser.tick() > 20)
    browser.click(".play")
    paused = browser.tick()
    browser.press(Keys.RIGHT, Keys.RIGHT, Keys.LEFT)
    assert browser.tick() == paused + 1
    browser.click("input[type=range]")
    assert browser.tick() == pytest.approx(result["ticks"] / 2, rel=0.02)
    assert browser.board() != start
    browser.press(Keys.END)
    assert browser.tick() == result["ticks"]
    browser.press(Keys.HOME)
    assert browser.board() == start
    browser.press("]]]]] ")
    assert Select(browser.find("[name=speed]")).first_selected_option.text == "32×"


def test_the_events_and_the_graph_seek(sh, browser):
    result = view(sh, browser, "bomber --map classic --bot arcade --bot easy")
    first_key = next(event["tick"] for event in result["events"] if event.get("key"))
    browser.press("n")
    assert browser.tick() == first_key
    browser.click(".graph")
    assert browser.tick() == pytest.approx(result["ticks"] / 2, rel=0.02)
    browser.click(".events .key")
    assert browser.tick() == first_key


def test_the_danger_map_zoom_and_pan_change_the_picture(sh, browser):
    view(sh, browser, "bomber --map classic --bot arcade --bot easy")
    browser.press(*[Keys.RIGHT] * 60)
    pictures = [browser.board()]
    for keys in ("o", "++", "d"):
        browser.press(keys)
        pictures.append(browser.board())
    ActionChains(browser.driver).drag_and_drop_by_offset(browser.find(".board"), 0, 60).perform()
    browser.settle()
    assert len({picture.tobytes() for picture in [*pictures, browser.board()]}) == 5
    browser.click("h1")
    browser.press("0o")
    assert browser.board() == pictures[0]


def test_each_player_has_a_fog_of_its_own(sh, browser):
    view(sh, browser, "rts --map small --bot rush --bot idle")
    pictures = [browser.board()]
    for seat in ("1", "2"):
        browser.choose("fog", seat)
        pictures.append(browser.board())
    assert share_of_dark(pictures[0]) < 0.05
    assert min(map(share_of_dark, pictures[1:])) > 0.4
    assert pictures[1] != pictures[2]


@pytest.mark.parametrize("game", MATCHES)
def test_a_stranger_is_told_who_won_why_and_where_it_turned(sh, browser, game):
    result = view(sh, browser, MATCHES[game])
    winner = next(player["bot"] for player in result["players"] if player["rank"] == 1)
    assert browser.text(".verdict .player bdi") == winner
    assert len(browser.text(".verdict").split()) >= 5 and len(browser.text(".about")) > 80
    browser.click(".turning-point")
    turned = browser.tick()
    assert browser.find(".events .turning").get_attribute("aria-current") and turned > 0
    browser.press(Keys.HOME, "t")
    assert browser.tick() == turned

    browser.driver.get("about:blank")
    browser.open(sh.folder / "viewer.html", **PHONE)
    start = browser.board()
    assert browser.is_in_view(".verdict") and browser.is_in_view(".turning-point")
    browser.click(".events .turning")
    assert browser.tick() == turned and browser.board() != start
    assert all(map(browser.is_in_view, (".board", ".play", ".events")))
    assert browser.find(".board").size["height"] > 200
    assert browser.driver.execute_script("return document.documentElement.scrollWidth") == 360


def test_a_click_on_an_event_shows_its_place_and_space_then_plays(sh, browser):
    view(sh, browser, MATCHES["rts"])
    browser.press("++++wwwaaa")
    assert not rings(browser.board())
    browser.click(".events .turning")
    assert rings(browser.board())
    clicked, scrolled = browser.tick(), browser.find(".events").get_property("scrollTop")
    browser.press("]]] ")
    browser.wait_until(lambda: browser.tick() > clicked + 400)
    assert browser.find(".events").get_property("scrollTop") == scrolled


@pytest.mark.parametrize("game, key, clock, speed", [
    ("rts", "second", "0:01.0", "4×"), ("siege", "second", "0:01.0", "10×"),
    ("season", "day", "day 2, 00:00", "1 d/s")])
def test_steps_and_speeds_agree_with_the_clock(sh, browser, game, key, clock, speed):
    view(sh, browser, MATCHES[game])
    assert Select(browser.find("[name=speed]")).first_selected_option.text == speed
    browser.click(f"[title^='On a {key}']")
    assert clock in browser.text("output")
    ActionChains(browser.driver).key_down(Keys.SHIFT).send_keys(Keys.LEFT).key_up(
        Keys.SHIFT).perform()
    browser.settle()
    assert browser.tick() == 0


def test_pointing_and_tapping_tell_of_a_unit_a_building_and_a_tile(sh, browser):
    view(sh, browser, MATCHES["rts"])
    first = sh.documents("simbattle observe match.json --seat 1")
    size = [first[0]["briefing"][side] for side in ("width", "height")]
    turn = next(message for message in first[1:] if message["tick"] == 100)
    unit, bank = turn["observation"]["units"][0], turn["observation"]["bank"]
    browser.driver.get((sh.folder / "viewer.html").as_uri() + "#tick=100")
    browser.settle()
    assert browser.text(".holdings").startswith(f"{bank['wood']} wood, {bank['virelium']} Virelium")
    browser.point_at((0, 0), size).perform()
    browser.settle()
    assert browser.text(".inspector").startswith("tile 0,0")
    told = set()
    for _ in range(30):
        browser.press("i")
        told.add(browser.text(".inspector"))
    assert any(text.startswith(f"worker {unit['id']}1rushhealth 100%") and "→" in text
               for text in told)
    assert any(text.startswith("base 111rush") for text in told)
    browser.point_at(unit["at"], size).click().perform()
    ActionChains(browser.driver).move_to_element(browser.find(".graph")).perform()
    browser.press(Keys.RIGHT)
    assert browser.find(".inspector").is_displayed() and "worker" in browser.text(".inspector")


def test_fog_hides_what_the_seat_could_not_know_and_has_a_legend(sh, browser):
    view(sh, browser, MATCHES["rts"])
    assert "2economy trained" in "".join(
        item.get_attribute("textContent") for item in browser.find_all(".events button")[:4])
    browser.choose("fog", "1")
    early = [item.get_attribute("textContent") for item in browser.find_all(".events button")[:4]]
    assert not any("economy" in text for text in early)
    assert "razed a base" in browser.text(".events")
    assert ["wood" in held.text for held in browser.find_all(".holdings")] == [True, False]
    assert "Never seen" in browser.text(".legend")


@pytest.mark.parametrize("game", ["bomber", "hypersonic", "siege"])
def test_each_overlay_has_a_legend(sh, browser, game):
    view(sh, browser, MATCHES[game])
    for option in Select(browser.find("[name=overlay]")).options:
        name = option.get_attribute("value")
        browser.choose("overlay", name)
        assert (len(browser.find_all(".legend i")) > 1) == bool(name)


def test_the_camera_follows_the_hero_through_doors(sh, browser):
    result = view(sh, browser, MATCHES["world"])
    doors = [event["tick"] for event in result["events"] if event["type"] == "entered"]
    assert len(doors) > 1
    for tick in doors[:4]:
        browser.driver.get((sh.folder / "viewer.html").as_uri() + f"#tick={tick + 3}&follow=1")
        browser.settle()
        browser.press("i")
        assert browser.find(".inspector").text.startswith("player")
        browser.driver.refresh()


def test_a_reload_keeps_the_moment_and_a_bad_link_does_no_harm(sh, browser):
    view(sh, browser, MATCHES["rts"])
    browser.press("nf")
    tick = browser.tick()
    browser.wait_until(lambda: browser.driver.current_url.endswith(f"#tick={tick}&fog=1"))
    browser.driver.refresh()
    browser.settle()
    assert (browser.tick(), browser.find("[name=fog]").get_property("value")) == (tick, "1")
    browser.driver.get((sh.folder / "viewer.html").as_uri() + "#tick=x&fog=9&follow=-1&overlay=<b>")
    browser.settle()
    assert (browser.tick(), browser.find("[name=fog]").get_property("value")) == (0, "")


def test_a_bots_notes_show_turn_by_turn_and_stay_text(sh, browser):
    bot = noting_bot(sh, f"print('err', turn, file=sys.stderr); answer = {{'log': {HOSTILE!r}, "
                     "'draw': [{'line': [[1, 1], [9, 1]], 'color': '#01fe02'}] * (turn == 1)}")
    view(sh, browser, f"bomber --map duel --bot arcade {bot} --bank-ms 60000")
    turn_ticks = sh.documents("simbattle observe match.json --seat 2")[0]["turn_ticks"]
    for turn in range(3):
        assert [note.text for note in browser.find_all(".notes .current samp")] == [
            HOSTILE, f"err {turn}"]
        assert (pixels_of((1, 0xfe, 2), browser.board()) > 100) == (turn == 1)
        browser.press(*[Keys.RIGHT] * turn_ticks)
    assert browser.find_all("img") == []
    browser.choose("notes", "0")
    assert browser.text(".notes") == ""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_has_enough_contrast(sh, browser, scheme):
    browser.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {
        "features": [{"name": "prefers-color-scheme", "value": scheme}]})
    view(sh, browser, f"season --map galaxy --set days=1 {'--bot baseline ' * 8}")
    browser.press("ni")
    least = browser.driver.execute_script(LEAST_CONTRAST)
    browser.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": []})
    assert least >= 4.5


@pytest.mark.parametrize("game", MATCHES)
def test_a_replay_of_the_first_release_opens_with_words(sh, browser, game):
    path = ROOT / f"tests/fixtures/v1/stored/{game}.replay.json.gz"
    sh(f"render {path} -o viewer.html")
    browser.open(sh.folder / "viewer.html")
    browser.press(Keys.END)
    assert browser.tick() == json.loads(gzip.decompress(path.read_bytes()))["film"]["ticks"]
    assert browser.find_all(".verdict .player")


def test_back_closes_a_match_of_the_report_and_a_reload_keeps_it(sh, browser):
    name = "a-name-that-goes-on-" * 4
    sh(f"botarena run bomber --bot {name}=normal --bot easy --bot random --matches 12 --map duel "
       "--out night --quiet && botarena report night -o report.html")
    browser.open(sh.folder / "report.html", **PHONE)
    assert browser.driver.execute_script("return document.documentElement.scrollWidth") == 360
    assert browser.driver.execute_script(LEAST_CONTRAST) >= 4.5
    number = browser.find("[data-replay]").get_attribute("data-replay").split("-")[-1]
    browser.click("[data-replay]")
    assert browser.text("dialog h1").startswith(f"Match {number}: ")
    browser.press("n")
    tick = browser.tick()
    browser.wait_until(lambda: f"tick={tick}" in browser.driver.current_url)
    browser.driver.refresh()
    browser.settle()
    assert browser.tick() == tick
    browser.driver.back()
    browser.wait_until(lambda: not browser.find_all("dialog"))
    assert browser.driver.current_url.endswith("report.html")


def test_large_numbers_have_separators(sh, browser):
    view(sh, browser, MATCHES["season"] + " --seed 1")
    assert re.search(r"with \d+,\d{3} to the \d+,\d{3} of", browser.text(".verdict"))


def test_a_long_standard_error_opens_at_its_end(sh, browser):
    sh("botarena run bomber --bot 'exec:seq 99 >&2' --bot idle --matches 2 --out night --quiet; "
       "botarena report night -o report.html")
    browser.open(sh.folder / "report.html")
    above, below = browser.driver.execute_script("""
        const box = document.querySelector("td pre"), range = new Range();
        range.selectNodeContents(box);
        const [text, frame] = [range, box].map(one => one.getBoundingClientRect());
        return [frame.top - text.top, text.bottom - frame.bottom];""")
    assert below <= 0 < above


def test_the_report_opens_its_matches_and_hostile_text_stays_text(sh, browser):
    play_hostile_tournament(sh)
    sh("botarena report night -o report.html")
    browser.open(sh.folder / "report.html")
    assert browser.find("pre").text == HOSTILE
    openers = browser.find_all("[data-replay]")
    openers[0].click()
    browser.wait_until(lambda: browser.find("output").text and browser.tick() > 0)
    browser.press(Keys.ESCAPE)
    browser.wait_until(lambda: not browser.find_all("dialog"))
    openers[-1].click()
    browser.settle()
    assert HOSTILE in browser.find("dialog").text
    assert browser.find_all("img") == []
