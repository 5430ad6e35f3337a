"""Follow the counts on a corpus's pages, and check that each opens as many lines, and agrees with its percentage.

`python -m tests.browser.crawl URL CORPUS [FIELD:VALUE]` does that on a running service.
"""

import re
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from urllib.parse import parse_qs, quote, unquote, urlencode

import httpx
from playwright.sync_api import sync_playwright

from tests.browser.conftest import CHROMIUM
from tests.client import Corpus

COUNT = re.compile(r"(?:All |Its last )?(\d[\d,]*)(?: (?:\w+ )?(?:uses?|forms?)| with (?:its )?sub-senses)?")
SENTENCE = re.compile(r"([\d,]+) uses?, then ([\d,]+) \((\d+)% of the word's uses, then (\d+)%\)")
ARRIVE = """async ([address, unfolds]) => {
    const frames = async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame) }
    const loaded = async () => {
        do await frames(); while (!document.querySelector("h1") || document.querySelector("[aria-busy=true]"))
    }
    location.hash = address
    await new Promise(setTimeout)
    await loaded()
    if (unfolds) for (const fold of document.querySelectorAll("main details")) fold.open = true
    await frames()
    await loaded()
}"""
# Each link, with the percentage that follows it, and the counts of which that may be a part.
LINKS = """() => {
    const value = (link) => parseInt(link.textContent.replaceAll(",", ""))
    const percentAfter = (link) => {
        let text = ""
        for (let at = link.nextSibling; at && at.nodeName !== "A"; at = at.nextSibling) text += at.textContent
        return /^[\\s·]*(\\d+)%/.exec(text)?.[1]
    }
    const total = (places) => places.map((place) => [...(place?.querySelectorAll("a") ?? [])].find(percentAfter))
        .filter(Boolean).reduce((sum, link) => sum + value(link), 0)
    const tables = [...document.querySelectorAll("table")]
    return [...document.querySelectorAll("main a[href^='#']")].map((link) => {
        const [cell, table, percent] = [link.closest("td"), link.closest("table"), percentAfter(link)]
        const rivals = !percent ? [] : cell
            ? [[...cell.parentNode.cells], [...table.rows].map((row) => row.cells[cell.cellIndex])]
            : [[...document.querySelectorAll("article")]]
        return {
            text: (link.querySelector("small") ?? link).textContent,
            address: link.getAttribute("href"),
            column: `${tables.indexOf(table)} ${cell?.cellIndex}`,
            percent,
            totals: rivals.map(total),
        }
    })
}"""
LINES = """() => {
    const list = [...document.querySelectorAll("main .uses")].at(-1) ?? document.querySelector("main tbody")
    const pager = list?.closest("section").querySelector(".pager span")?.textContent
    const lines = list?.children.length ?? 0
    if (!pager) return lines
    const [, shown, total] = /^1–(\\d+) of ([\\d,]+)$/.exec(pager)
    return Number(shown) === lines ? Number(total.replaceAll(",", "")) : lines
}"""


def pages_of(corpus, words, by, **spans):
    """The addresses of a corpus's pages that have counts. `by` is a field, and `spans` are the two to compare."""
    first, second = (value["value"] for value in corpus.get(f"/fields/{by}")["items"][:2])
    pages = ["", "/dictionary", "/alerts", "/changes", "/trends", "/replacements?kind=acronyms"]
    pages += [f"/keywords?{urlencode(spans)}", f"/trends?{urlencode({'terms': f'{words[0]}, “{words[0]}s”'})}"]
    pages += [f"/trends?terms={words[0]}&exact=true"]
    for survey in corpus.every("/surveys"):
        pages += [f"/surveys/{survey['id']}?list={name}" for name in ("words", "converted", "new", "vanished")]
    for word in words:
        groups = {"by": by, "first": first, "second": second}
        sense = corpus.get(f"/words/{word}/timeline")["senses"][0]["id"]
        views = [spans, {"view": "entry"}, {"view": "groups", "by": by}, {"view": "collocates", **groups}]
        views += [{"view": "groups", "by": by, "years": spans["focus"]}, {"forms": "true", **spans}]
        views += [{"view": "collocates", "sense": sense, "side": "left", "within": 2, "years": spans["focus"]}]
        pages += [f"/words/{quote(word)}?{urlencode(view)}" for view in views]
    return pages


@dataclass
class Crawl:
    """`most` links are followed of those that stand in one column, or that differ only in their values."""

    page: object
    most: int = 10**6
    followed: int = 0
    percentages: int = 0
    faults: list = field(default_factory=list)

    def through(self, corpus, pages, where=None):
        self.page.goto("/")
        for address in pages:
            narrowing = f"{'&' if '?' in address else '?'}{urlencode({'where': where})}" if where else ""
            self.check(f"#/corpora/{corpus.name}{address}{narrowing}")
        return self

    def check(self, address):
        self.page.evaluate(ARRIVE, [address, True])
        self.faults += [f"{address}: {text}" for text in self.page.locator(".failure").all_text_contents()]
        counts = [link for link in self.page.evaluate(LINKS) if count_in(link) is not None]
        self.check_percentages(address, counts)
        alike = defaultdict(list)
        for link in counts:
            alike[link["column"], *options_of(link)].append(link)
        for links in alike.values():
            for link in links[:: -(-len(links) // self.most)]:
                self.page.evaluate(ARRIVE, [link["address"], False])
                self.followed += 1
                if (lines := self.page.evaluate(LINES)) != count_in(link):
                    self.faults.append(f"{address}: “{link['text']}” opens {lines} lines at {link['address']}")

    def check_percentages(self, address, counts):
        shown = {(count_in(link), int(link["percent"])) for link in counts if link["percent"]}
        for link in counts:
            if link["percent"]:
                self.percentages += 1
                shares = (100 * count_in(link) / max(total, 1) for total in link["totals"])
                if not any(abs(share - int(link["percent"])) <= 0.501 for share in shares):
                    self.faults.append(f"{address}: {link['text']} of {link['totals']} is not {link['percent']}%")
        for sentence in SENTENCE.finditer(self.page.locator("main").inner_text()) if shown else ():
            before, after, *percents = (int(number.replace(",", "")) for number in sentence.groups())
            # A half is rounded to the even in the sentence, and upwards in the table.
            if not all(
                {(uses, at), (uses, at + 1)} & shown for uses, at in zip((before, after), percents, strict=True)
            ):
                self.faults.append(f"{address}: the table disagrees with “{sentence[0]}”")


def options_of(link):
    return parse_qs(link["address"].partition("?")[2])


def count_in(link):
    """The count that a link shows. None if it shows a word or a document, even one whose name is a number."""
    text = link["text"]
    names = [unquote(link["address"].partition("?")[0].rpartition("/")[2]), *options_of(link).get("near", ())]
    is_name = "/documents/" in link["address"] or text in names or text in options_of(link).get("terms", ())
    found = COUNT.fullmatch(text)
    return int(found[1].replace(",", "")) if found and not is_name else None


def main(url, name, where=None):
    corpus = Corpus(httpx.Client(base_url=url, timeout=600, trust_env=False), name)
    words = [item["word"] for item in corpus.get("/words", trained=True)["items"][-2:]]
    periods = [period["label"].split("..") for period in corpus.get("/statistics")["periods"]]
    third = len(periods) // 3
    spans = {"reference": f"{periods[0][0]}..{periods[third][-1]}", "focus": f"{periods[-third][0]}..{periods[-1][-1]}"}
    by = min(
        (each for each in corpus.every("/fields") if each["value_count"] > 1), key=lambda each: each["value_count"]
    )
    with sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=CHROMIUM).new_page(base_url=url)
        crawl = Crawl(page).through(corpus, pages_of(corpus, words, by["field"], **spans), where)
    print(*crawl.faults, f"{crawl.followed:,} counts and {crawl.percentages:,} percentages", sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
