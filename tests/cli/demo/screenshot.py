"""Takes the README's picture of play on a phone: `make screenshot`."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from tests.cli.demo.browser import Demo, Visitor, chromium


def take(target):
    with tempfile.TemporaryDirectory() as home, Demo(Path(home)) as demo, chromium() as browser:
        visitor = Visitor(browser, device_scale_factor=2, locale="en-GB")
        visitor.open(demo.start())
        visitor.start_against_the_computer()
        visitor.play_until("Round 3 · City Management")
        visitor.send("/city build item:army")
        picture = visitor.reply.locator(".picture img")
        expect(picture).to_be_in_viewport()
        picture.evaluate("image => image.decode()")
        visitor.line.blur()
        visitor.page.screenshot(path=target)


if __name__ == "__main__":
    take(Path(sys.argv[1]))
