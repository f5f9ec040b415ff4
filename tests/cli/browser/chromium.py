"""Starts headless Chromium, and works a page in it as a user would."""

import io
import json
import os
import shutil

from PIL import Image
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

PATIENCE = 60

# The least contrast of any text on the page, as WCAG defines it.
LEAST_CONTRAST = """
const channels = color => color.match(/[\\d.]+/g).map(Number);
const luminance = color => color.slice(0, 3).map(value => value / 255)
  .map(share => share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4)
  .reduce((sum, share, channel) => sum + share * [0.2126, 0.7152, 0.0722][channel], 0);
const ground = node => {
  const [red, green, blue, alpha = 1] = channels(getComputedStyle(node).backgroundColor);
  const below = alpha < 1 ? ground(node.parentElement) : [0, 0, 0];
  return [red, green, blue].map((value, channel) => alpha * value + (1 - alpha) * below[channel]);
};
return Math.min(...[...document.querySelectorAll("body *:not(script, option, svg *)")]
  .filter(node => [...node.childNodes].some(child => child.nodeType === 3 && child.data.trim()))
  .map(node => [channels(getComputedStyle(node).color), ground(node)].map(luminance))
  .map(pair => (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05)));
"""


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

    def find_all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def text(self, selector):
        return self.find(selector).get_attribute("textContent")

    def choose(self, menu, value):
        Select(self.find(f"[name={menu}]")).select_by_value(value)
        self.settle()

    def is_in_view(self, selector):
        return self.driver.execute_script(
            "const box = arguments[0].getBoundingClientRect(); return box.height > 0 && "
            "box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth",
            self.find(selector))

    def point_at(self, tile, board_size):
        """The actions that move the mouse to the middle of a tile, while the whole board shows."""
        board = self.find(".board")
        zoom = 0.98 * min(board.size["width"] / board_size[0], board.size["height"] / board_size[1])
        across, down = ((at + 0.5 - side / 2) * zoom for at, side in zip(tile, board_size))
        return ActionChains(self.driver).move_to_element_with_offset(board, across, down)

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
            if not url.startswith("data:") and not url.split("#")[0].endswith(".html")]


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium's own sandbox cannot start as root.
    # No host name resolves, so nothing can be fetched.
    for argument in ("--headless=new", "--disable-dev-shm-usage", "--disable-gpu",
                     "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"):
        options.add_argument(argument)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    chrome = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
    chrome.set_script_timeout(PATIENCE)
    return chrome
