"""The report and the viewer as text. browser/ has the tests that run them."""

import re
from html.parser import HTMLParser

from hostile import HOSTILE, play_hostile_tournament


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags = []
        self.texts = []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.texts.append(data)


def table_of(markdown, title):
    section = markdown.split(f"## {title}\n")[1].split("\n## ")[0]
    return [[cell.strip() for cell in line.split("|")[1:-1]]
            for line in section.splitlines() if line.startswith("|")][2:]


def test_the_report_agrees_with_the_ratings_and_the_results(sh):
    sh("botarena run bomber --bot arcade --bot normal --bot easy --matches 120 --out night")
    report = sh("botarena report night --format markdown")
    bots = sh.document("botarena rate night --json")["bots"]
    assert [row[1:4] for row in table_of(report, "Standings")] == [
        [bot["bot"], f"{bot['elo']:+.0f}", f"{bot['error']:.0f}"] for bot in bots]
    assert table_of(report, "Ratings over time")[-1] == [
        "120", *(f"{bot['elo']:+.0f}" for bot in bots)]

    results = sh.documents("cat night/results.jsonl")
    ranks = [[player["rank"] for player in result["players"]] for result in results]
    first_seat = sum(1 / ranked.count(1) for ranked in ranks if ranked[0] == 1) / 120
    assert table_of(report, "By seat")[0][1].startswith(f"{first_seat:.1%}")
    notable = {row[1]: int(row[-1]) for row in table_of(report, "Notable matches")}
    assert notable["Shortest"] == min(result["ticks"] for result in results)
    assert notable["Longest"] == max(result["ticks"] for result in results)
    assert any(why.startswith("Upset") for why in notable)


def test_the_report_follows_the_sprt_to_its_end(sh):
    sh("botarena run bomber --bot arcade --bot easy --sprt 0,50 --out night")
    llr = sh.document("botarena rate night --json")["sprt"]["llr"]
    sh("botarena report night -o report.md")
    report = (sh.folder / "report.md").read_text()
    assert table_of(report, "Sequential test")[-1][1] == f"{llr:.2f}"
    assert "accept H1" in sh("botarena report night")


def test_hostile_names_and_errors_stay_text(sh):
    play_hostile_tournament(sh)
    report = Page(sh("botarena report night"))
    assert "img" not in report.tags
    assert sum(HOSTILE in text for text in report.texts) > 5
    markdown = sh("botarena report night --format markdown")
    assert not re.search("<(?!br>|/?code>)", markdown)
    assert markdown.count("&#60;/script&#62;") > 5
    viewer = Page(sh("botarena replay night 0 | render --format html"))
    assert (viewer.tags.count("script"), viewer.tags.count("img")) == (2, 0)
