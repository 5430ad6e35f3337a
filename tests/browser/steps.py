"""Small things that a user does on a page."""

from playwright.sync_api import expect

SCRIPT = "<script>window.hacked = 1</script><img src=x onerror='window.hacked = 1'>"


def visit(page, corpus, address=""):
    page.goto(f"/#/corpora/{corpus.name}{address}")
    settle(page)


def settle(page):
    """Wait until nothing on the page is loading."""
    expect(page.locator("h1")).to_be_visible()
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


def button(place, name):
    return place.get_by_role("button", name=name, exact=True)


def press(place, name):
    button(place, name).click()


def follow(place, name):
    place.get_by_role("link", name=name, exact=True).first.click()


def fill(place, label, text):
    place.get_by_label(label, exact=True).fill(str(text))


def choose(place, label, option):
    place.get_by_label(label, exact=True).select_option(option)


def attach(place, name, content, label="File"):
    buffer = content if isinstance(content, bytes) else content.encode()
    place.get_by_label(label, exact=True).set_input_files({"name": name, "mimeType": "text/plain", "buffer": buffer})


def see(place, text):
    expect(place.get_by_text(text).locator("visible=true").first).to_be_visible()


def dialog(page):
    return page.get_by_role("dialog")


def confirm(page, name):
    """Press a dialog's button, and wait for it to close."""
    press(dialog(page), name)
    expect(dialog(page)).to_have_count(0)


def ticks(page):
    return page.locator(".uses").get_by_role("checkbox")


def downloaded(page, name):
    """The text of the file that a button saves."""
    with page.expect_download() as download:
        button(page, name).first.click()
    return download.value.path().read_text("utf-8-sig")
