"""From a file to an exported entry, with the mouse alone or with the keyboard alone.

`python -m tests.browser.journey FILE WORD` takes a real corpus through both, each on an empty service.
"""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.conftest import CHROMIUM
from tests.browser.steps import button, dialog, settle, ticks
from tests.client import server

MOST_TABS = 400
JOB_MS = 600_000


class Mouse:
    can_type = False

    def __init__(self, page):
        self.page = page

    def use(self, control):
        control.click()

    tick = use


class Keyboard:
    can_type = True

    def __init__(self, page):
        self.page = page

    def reach(self, control):
        expect(control).to_be_visible()
        for _ in range(MOST_TABS):
            order = control.evaluate("control => document.activeElement.compareDocumentPosition(control)")
            if order == 0:
                return
            self.page.keyboard.press("Tab" if order & 4 else "Shift+Tab")  # 4: the control comes later
        raise AssertionError(f"Tab does not reach {control}")

    def use(self, control):
        self.reach(control)
        self.page.keyboard.press("Enter")

    def tick(self, control):
        self.reach(control)
        self.page.keyboard.press("Space")

    def type(self, control, text):
        self.reach(control)
        self.page.keyboard.type(text)


def entry_from(file, word, hand):
    """The TEI entry of a word, after one use is confirmed, one is excluded, and the first sense is defined."""
    page = hand.page

    def link(name):
        return page.get_by_role("link", name=name, exact=True).first

    page.goto("/")
    hand.use(link("New corpus"))
    with page.expect_file_chooser() as chooser:
        hand.tick(page.get_by_label("File", exact=True))
    chooser.value.set_files(file)
    hand.use(button(page, "Preview"))
    expect(page.get_by_text("How the file is read")).to_be_visible(timeout=JOB_MS)
    hand.use(button(page, "Upload"))
    expect(page.get_by_text("Words by count")).to_be_visible(timeout=JOB_MS)
    settle(page)

    while not page.get_by_label(f"Train {word}", exact=True).count():
        first = page.locator(".counted li").first
        before = first.text_content()
        hand.use(link("Next →"))
        expect(first).not_to_have_text(before)
    hand.tick(page.get_by_label(f"Train {word}", exact=True))
    hand.use(button(page, "Train"))
    expect(page.locator(".tiles a")).to_be_visible(timeout=JOB_MS)
    hand.use(page.locator(".tiles a"))

    card = page.get_by_role("article").first
    hand.use(card.get_by_role("link").first)
    settle(page)
    for place, action, done in ((0, "Confirm", "Confirmed 1 use"), (1, "Exclude", "Excluded 1 use")):
        hand.tick(ticks(page).nth(place))
        hand.use(button(page, action))
        expect(page.get_by_text(done)).to_be_visible()
        expect(page.get_by_text("0 ticked")).to_be_visible()
        settle(page)
    if hand.can_type:
        hand.use(button(card, "Rename…"))
        hand.type(dialog(page).get_by_label("Definition"), "the usual sense")
        hand.use(button(dialog(page), "Save"))
        expect(dialog(page)).to_have_count(0)
    else:
        hand.use(button(page, "Use this definition").first)
    expect(page.get_by_text("Defined ")).to_be_visible()
    settle(page)

    hand.use(link("Entry and export"))
    with page.expect_download() as download:
        hand.use(button(page, "TEI Lex-0"))
    return download.value.path().read_text()


def main(file, word):
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM)
        for hand in (Mouse, Keyboard):
            with tempfile.TemporaryDirectory() as folder:
                url = f"sqlite:///{folder}/a.db"
                with server(url, SENSESCAN_ENCODER_FOLDER="") as client:
                    print(entry_from(Path(file), word, hand(browser.new_page(base_url=str(client.base_url)))))


if __name__ == "__main__":
    main(*sys.argv[1:])
