"""The pages on games, scripts, formats and the protocol, followed as a reader would."""

import re
import textwrap

import pytest

from conftest import ROOT
from test_outside_bots import AMPLE

MAN = ROOT / "man"
PAGES = sorted([*MAN.glob("*.[56].md"), MAN / "tilewright-protocol.7.md"])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_commands_run_on_the_files_shown(sh, page):
    text = page.read_text()
    (sh.folder / "examples").symlink_to(ROOT / "examples")
    for name, content in re.findall(r"\sas\s`([\w.]+)`:\n\n((?:    .*\n)+)", text):
        sh.write(name, textwrap.dedent(content))
    commands = "".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL))
    assert commands
    commands = re.sub(r"--bot '\S*exec:", rf"{AMPLE} \g<0>", commands)
    sh("set -e\n" + commands.replace("--matches 20", "--matches 1"))


@pytest.mark.parametrize("page", sorted(MAN.glob("*.6.md")), ids=lambda page: page.stem)
def test_a_games_page_shows_a_picture_before_any_table(page):
    before_tables = page.read_text().split("\n|")[0]
    assert (MAN / re.search(r"^!\[.+\]\((.+)\)$", before_tables, re.MULTILINE).group(1)).is_file()
