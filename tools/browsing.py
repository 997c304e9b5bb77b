"""Starts a real server and a real Chromium, for the tests, the screenshot and the benchmark."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

LINK = re.compile(r"(http://127\S+:(\d+))/\S*")
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
# Chromium draws its address bar's menus as pages in every new context, which doubles a context's cost. Only the last
# --disable-features counts, so the rest repeat those of Playwright's that bear on our pages.
FEATURES_OFF = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,LensOverlay,MediaRouter,OptimizationHints"
FEATURES_OFF += ",AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding"
FEATURES_OFF += ",HttpsFirstBalancedModeAutoEnable,ThirdPartyStoragePartitioning,SuppressFullscreenFromUnfocusedView"
FEATURES_OFF += ",NetworkTimeServiceQuerying,PreconnectToSearch"
# It can resolve no name, so nothing leaves this machine.
FLAGS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-background-networking"]
FLAGS += [f"--disable-features={FEATURES_OFF}"]


class Server:
    """`deadend serve`, on a free port unless the flags name one."""

    def __init__(self, *flags):
        command = [sys.executable, "-m", "deadend", "serve", "--no-browser", "--port", "0", *flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8")
        found = next(filter(None, map(LINK.search, self.process.stdout)), None)
        if not found:
            raise RuntimeError(self.kill()[1])
        self.link, self.address, self.port = found[0], found[1], found[2]

    def kill(self):
        """Ends the server, and returns what else it printed, to standard output and to standard error."""
        self.process.kill()
        with self.process:
            return ("", "") if self.process.stdout.closed else (self.process.stdout.read(), self.process.stderr.read())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if not self.process.stdout.closed and (errors := self.kill()[1]):
            raise RuntimeError(errors)


def browser_path() -> str:
    path = next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), *BROWSERS))), None)
    if path is None:
        raise RuntimeError("Install Chromium, or name a browser's file in CHROMIUM.")
    return path


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=browser_path(), args=FLAGS)


def press(page, selector, how="click"):
    """Acts on the table, says yes to any warning, and waits until the cards have settled."""
    token = page.get_attribute("body", "data-token")
    getattr(page.locator(selector).first, how)()
    settled = f'body:not([data-token="{token}"]):not(.playing)'
    page.locator(f"#confirm[open], {settled}").first.wait_for()
    if page.locator("#confirm[open]").count():
        page.click("#confirm [value=yes]")
        page.locator(settled).wait_for()
