"""The viewer and the report in headless Chromium, opened from disk. `make test-web` runs these."""

import io
import json
import os
import shutil

import pytest
from PIL import Image
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

from hostile import HOSTILE, play_hostile_tournament

PATIENCE = 60


class Browser:
    def __init__(self, driver):
        self.driver = driver

    def open(self, path, width=1280, height=800):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 500})
        self.driver.get(path.as_uri())
        self.settle()

    def settle(self):
        self.driver.execute_async_script(
            "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()
        self.settle()

    def click(self, selector):
        self.find(selector).click()
        self.settle()

    def tick(self):
        return int(self.find("output").text.split("tick ")[1])

    def wait_until(self, condition):
        WebDriverWait(self.driver, PATIENCE).until(lambda _: condition())

    def board(self):
        return Image.open(io.BytesIO(self.find(".board").screenshot_as_png)).convert("RGB")

    def complaints(self):
        """Console messages, and requests for anything but the page itself."""
        events = [json.loads(entry["message"])["message"]
                  for entry in self.driver.get_log("performance")]
        requested = [event["params"]["request"]["url"] for event in events
                     if event["method"] == "Network.requestWillBeSent"]
        return self.driver.get_log("browser") + [
            url for url in requested
            if not url.startswith("data:") and not url.endswith(("viewer.html", "report.html"))]


@pytest.fixture(scope="module")
def driver():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium's own sandbox cannot start as root.
    # No host name resolves, so nothing can be fetched.
    for argument in ("--headless=new", "--disable-dev-shm-usage", "--disable-gpu",
                     "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"):
        options.add_argument(argument)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as chrome:
        chrome.set_script_timeout(PATIENCE)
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
    browser.press("0o")
    assert browser.board() == pictures[0]


def test_each_player_has_a_fog_of_its_own(sh, browser):
    view(sh, browser, "rts --map small --bot rush --bot idle")
    pictures = [browser.board()]
    for seat in ("1", "2"):
        Select(browser.find("[name=fog]")).select_by_value(seat)
        browser.settle()
        pictures.append(browser.board())
    assert share_of_dark(pictures[0]) < 0.05
    assert min(map(share_of_dark, pictures[1:])) > 0.4
    assert pictures[1] != pictures[2]


@pytest.mark.parametrize("match", [
    "campaign --set stage_count=1", "siege --map level-1", "season --map galaxy --set days=3"])
def test_every_game_fits_a_phone(sh, browser, match):
    view(sh, browser, match, width=360, height=640)
    start = browser.board()
    browser.click("input[type=range]")
    assert browser.board() != start
    assert browser.driver.execute_script("return document.documentElement.scrollWidth") == 360
    assert browser.find(".play").rect["y"] < 600


def test_the_report_opens_its_matches_and_hostile_text_stays_text(sh, browser):
    play_hostile_tournament(sh)
    sh("botarena report night -o report.html")
    browser.open(sh.folder / "report.html")
    assert browser.find("pre").text == HOSTILE
    openers = browser.driver.find_elements(By.CSS_SELECTOR, "[data-replay]")
    openers[0].click()
    browser.wait_until(lambda: browser.find("output").text and browser.tick() > 0)
    browser.press(Keys.ESCAPE)
    browser.wait_until(lambda: not browser.driver.find_elements(By.TAG_NAME, "dialog"))
    openers[-1].click()
    browser.settle()
    assert HOSTILE in browser.find("dialog").text
    assert browser.driver.find_elements(By.TAG_NAME, "img") == []
