"""The command line, as the tools' own help describes it."""

import re

from conftest import ROOT

TOOLS = sorted(page.name.split(".")[0] for page in (ROOT / "man").glob("*.1.md"))


def help_of(sh, command):
    """A command's help without its examples, and with `--[no-]grid` spelled out."""
    text = sh(f"{command} --help").split("Examples:")[0]
    return re.sub(r"--\[no-\](\S+)", r"--\1,--no-\1", text)


def usages_of(sh, command):
    """Each way to give a flag to a command or its subcommands, such as `render --format png`."""
    usage = help_of(sh, command)
    subcommands = usage.partition("Subcommands:")[2]
    usages = set()
    for names, value, purpose in re.findall(r"^  (-\S+)( \S+)?\s+(.*)", usage, re.MULTILINE):
        choices = re.search(r": ([\w-]+(?:, [\w-]+)+)$", purpose)
        values = [" VALUE" if value else ""]
        values += [f" {choice}" for choice in choices[1].split(", ")] if value and choices else []
        usages |= {f"{command} {name}{one}" for name in names.split(",") for one in values}
    for name in re.findall(r"^  ([a-z]\S*)", subcommands, re.MULTILINE):
        usages |= usages_of(sh, f"{command} {name}")
    return usages
