"""The demo as a user meets it: its command in a process of its own, and a person at a real browser."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
TIMEOUT_MS = 60_000
SEEDED = """
from types import SimpleNamespace
from cli.main import app
from cogs.game import lobby
from render.text import lookup
lookup.warm = lambda: None
lobby.secrets = SimpleNamespace(token_hex=lambda size: "5eed")
app()
"""
"""The `civbot` command, with the same deal in every game. The rulebook is indexed only if a test asks a question."""

expect.set_options(timeout=TIMEOUT_MS)


class Demo:
    """`civbot demo`, for a user whose home and data folder are `home`."""

    def __init__(self, home, script=SEEDED):
        self.home, self.script, self.process, self.url = home, script, None, None

    def command(self, *flags, **options):
        environment = {**os.environ, "HOME": str(self.home), "XDG_DATA_HOME": str(self.home)}
        command = [sys.executable, "-c", self.script, "demo", "--no-browser", *flags]
        return subprocess.Popen(
            command, env=environment, text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options
        )

    def start(self, *flags, **options):
        self.process = self.command(*flags, **options)
        first = self.process.stdout.readline()
        assert first, self.process.stderr.read()
        self.url = re.search(r"http://\S+", first)[0]
        return self.url

    def stop(self):
        """Send SIGTERM, and return what it has printed. It must end cleanly, having logged no error."""
        process, self.process = self.process, None
        process.terminate()
        try:
            printed = process.stdout.read() if process.wait(60) == 0 else ""
        finally:
            process.kill()
        logged = process.stderr.read()
        assert process.returncode == 0 and not logged, logged
        return printed

    def __enter__(self):
        return self

    def __exit__(self, *error):
        if self.process:
            self.stop()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER, args=OFFLINE)


class Visitor:
    """Someone with the page open. Each method acts once and then waits for the page to finish, and never retries."""

    def __init__(self, browser, device=PHONE, **options):
        self.page = page = browser.new_context(**device, **options).new_page()
        page.set_default_timeout(TIMEOUT_MS)
        self.errors, self.addresses = [], set()
        page.on("pageerror", lambda error: self.errors.append(error.message))
        page.on("console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text))
        page.on("request", lambda request: self.addresses.add(request.url))
        self.chat = page.get_by_role("log")
        self.messages = self.chat.get_by_role("article")
        self.reply = self.chat.locator("article.private").last
        self.line = page.get_by_role("combobox")

    def open(self, url):
        self.page.goto(url)
        expect(self.messages.first).to_be_attached()

    def post(self, text):
        """The last public message with this text."""
        return self.chat.locator("article:not(.private)").filter(has_text=text).last

    @contextmanager
    def acting(self):
        with self.page.expect_response(re.compile("/(use|send|submit)$")):
            yield
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)

    def press(self, label, message=None):
        """Press the first button whose label begins so, by default on the last private reply."""
        with self.acting():
            (message or self.reply).locator(".button", has_text=re.compile(f"^{label}")).first.click()

    def pick(self, menu, option, message=None):
        (message or self.reply).locator(".menu", has_text=menu).first.click()
        with self.acting():
            self.page.get_by_role("dialog").get_by_role("option").filter(has_text=option).first.click()

    def send(self, text):
        self.line.fill(text)
        with self.acting():
            self.line.press("Enter")

    def sit(self, name):
        self.page.get_by_role("navigation").get_by_role("button", name=name).click()
        expect(self.messages.first).to_be_attached()

    def start_against_the_computer(self, civ="China"):
        lobby = self.post("Join with a civilization")
        self.pick("Add a computer", "Easy", lobby)
        self.pick("Join with", civ, lobby)
        self.press("Start", lobby)

    def take_first_choice(self):
        """Use the console's first blue button or menu, or else its red or green one, as someone in a hurry would."""
        expect(self.reply.locator(".byline")).to_be_in_viewport()
        for selector in (".style-1:not(:text('Plan ahead'))", ".menu:not(:text('Not'))", ".style-4", ".style-3"):
            if (control := self.reply.locator(selector).first).count():
                if ".menu" in selector:
                    return self.pick(control.inner_text(), "")
                with self.acting():
                    return control.click()
        raise AssertionError(f"nothing to press under {self.reply.inner_text()}")

    def play_until(self, text):
        while text not in self.reply.inner_text():
            self.take_first_choice()
