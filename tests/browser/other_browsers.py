"""Firefox and WebKit, which Selenium drives, behind the few words that a player's job needs."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import TimeoutException, WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 60
NAMED = """
const isNamed = (each) => (each.ariaLabel ?? each.textContent).trim() === arguments[0];
const controls = [...document.querySelectorAll("button, a, label, [aria-label]")];
const control = controls.find((each) => isNamed(each) && each.checkVisibility() && !each.disabled);
control?.scrollIntoView({ block: "center", behavior: "instant" });
return document.querySelector("[aria-busy=true]") ? null : control;
"""


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        give_up = pytest.fail if os.environ.get("COMPENDIUM_EVERY_BROWSER") else pytest.skip
        give_up(f"{names[0]} is not on the PATH, so this browser is not tested. .ci/run installs it.")
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox", "firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    program = _program("WebKitWebDriver")
    # WebKit's test browser has no headless mode. Xvfb picks a free display, and prints its number.
    with subprocess.Popen([_program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
            service = webdriver.WebKitGTKService(program, env={**os.environ, **display})
            with webdriver.WebKitGTK(service=service) as driver:
                yield driver
        finally:
            screen.terminate()


class Tab:
    """Each step waits until it can be done. Addresses count from the site's root."""

    def __init__(self, driver, root):
        self.driver, self.root = driver, root

    def _until(self, step, wanted):
        try:
            return WebDriverWait(self.driver, PATIENCE, 0.05, [WebDriverException]).until(lambda _: step())
        except TimeoutException:
            pytest.fail(f"No {wanted} at {self.driver.current_url}, which shows:\n{self._text('body')}")

    def _text(self, selector):
        # Firefox gives None, too, if the page is left while the script runs.
        text = self.driver.execute_script("return document.querySelector(arguments[0])?.innerText", selector)
        return " ".join((text or "").split())

    def open(self, address):
        self.driver.get(self.root + address)

    def reload(self):
        # Not `refresh`, which in Firefox is a forced reload and passes the stored site by.
        address = self.driver.current_url
        self.driver.get("about:blank")
        self.driver.get(address)

    def press(self, *names):
        """Presses each button, link or label that has just this name."""

        def click(name):
            control = self.driver.execute_script(NAMED, name)
            return control and not control.click()

        for name in names:
            self._until(lambda name=name: click(name), f"control called {name}")

    def type(self, selector, text: str | Path):
        """Types into a box, or gives a file to a file input."""
        self._until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector).send_keys(
            str(text)
        )

    def see(self, text, selector="body"):
        self._until(lambda: text in self._text(selector), f'"{text}" in {selector}')
