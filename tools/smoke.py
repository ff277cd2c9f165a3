"""python build.py smoke: both games, online and then offline, in Firefox and WebKit.

It drives the system's browsers through Selenium. On Debian: firefox-esr with geckodriver on PATH,
and webkit2gtk-driver, under xvfb-run if there is no screen.
"""

import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.expected_conditions import presence_of_element_located
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from puzzle_core.saved.past import History
from puzzle_core.words.definitions import senses

from .environment import BuildError
from .site.assemble import build
from .site.server import SiteServer

_PATIENCE = 90  # seconds
# Everything but the loopback address goes to a proxy that is not there.
_NO_PROXY_PORT = 9


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("browser.cache.disk.enable", False)
    options.set_preference("browser.cache.memory.enable", False)
    options.set_preference("network.proxy.type", 1)
    for scheme in ("http", "ssl"):
        options.set_preference(f"network.proxy.{scheme}", "127.0.0.1")
        options.set_preference(f"network.proxy.{scheme}_port", _NO_PROXY_PORT)
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def webkit() -> WebDriver:
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise BuildError("WebKitGTK needs a screen: run this under xvfb-run.")
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def play_both_games(driver: WebDriver, url: str, letters: str, word: str) -> None:
    driver.get(url)
    driver.execute_script("localStorage.clear()")
    driver.get(url)  # not refresh(), which bypasses the service worker in Firefox
    _wait_for(driver, "html[data-solver=ready]")
    _press(driver, "I'm stuck")
    ActionChains(driver).send_keys("seaseyyyyb").perform()
    _press(driver, "Show answers")
    _wait_for(driver, "#summary", "21 words")
    _wait_for(driver, "#advice[aria-busy=false] #suggestions .word")
    Select(driver.find_element(By.CSS_SELECTOR, "select[aria-label=Game]")).select_by_value("bee")
    _wait_for(driver, "#letters")
    driver.find_element(By.ID, "letters").send_keys(letters + Keys.ENTER)
    _press(driver, "Show answers")
    _press(driver, word)
    _wait_for(driver, "#bee-word", senses(word)[0])


def smoke_test(start: Callable[[], WebDriver], site: Path) -> None:
    with SiteServer(site, "/word-nudge/") as server, start() as driver:
        play_both_games(driver, server.url, "tmyrifo", "foot")
        _wait_for(driver, "[data-offline=ready]")
        server.stop()
        # A definition that has not been shown yet can only come from the service worker.
        play_both_games(driver, server.url, "ladiptu", "tulip")


def _wait_for(driver: WebDriver, selector: str, text: str = "") -> None:
    script = "return document.querySelector(arguments[0])?.textContent.includes(arguments[1])"
    WebDriverWait(driver, _PATIENCE).until(
        lambda _: driver.execute_script(script, selector, text), f"never saw {selector} {text}"
    )


def _press(driver: WebDriver, label: str) -> None:
    """Clicks the button that has a line of exactly this text."""
    place = (By.XPATH, f'//button[.//text()[normalize-space() = "{label}"]]')
    wait = WebDriverWait(driver, _PATIENCE)
    button = wait.until(presence_of_element_located(place), f"never saw the button {label}")
    # At the foot of the window, a toast could be lying over it.
    driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", button)
    button.click()
    time.sleep(0.5)  # or the next click could be taken for half of a double tap


def _program(*names: str) -> str:
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        raise BuildError(f"{names[0]} is not on PATH.")
    return path


def main() -> int:
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder), History())
        for start in (firefox, webkit):
            try:
                smoke_test(start, Path(folder))
                print(f"{start.__name__}: both games work, online and offline", flush=True)
            except (BuildError, WebDriverException) as error:
                failures += 1
                print(f"{start.__name__}: FAILED: {error}", flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
