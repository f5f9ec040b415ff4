"""Runs the built tools as a user would: from a shell, in an empty folder."""

import json
import os
import re
import subprocess
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("TILEWRIGHT_BUILD", ROOT / "build"))
REFERENCE = Path(os.environ.get("TILEWRIGHT_REFERENCE", ROOT.parent / "shared"))

# A sanitizer reserves terabytes of addresses, and makes everything slower.
IS_SANITIZED = bool(os.environ.get("TILEWRIGHT_SANITIZE"))


class Shell:
    def __init__(self, folder):
        self.folder = folder
        # With the default seed fixed, no test can pass or fail by chance.
        self.environment = {**os.environ, "PATH": f"{BUILD / 'bin'}:{os.environ['PATH']}",
                            "TILEWRIGHT_SEED": "1"}
        # It holds the test's parameters, which would be masked in what a bot prints.
        self.environment.pop("PYTEST_CURRENT_TEST", None)

    def attempt(self, command, stdin=""):
        result = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command], cwd=self.folder, env=self.environment,
            input=stdin.encode() if isinstance(stdin, str) else stdin, capture_output=True,
            timeout=300, check=False)
        # Whether a run lasts long enough to log its progress depends on the machine.
        result.stderr = re.sub(rb"(?m)^botarena: progress: .*\n", b"", result.stderr)
        return result

    def __call__(self, command, stdin=""):
        """The output of a command that must succeed without a word on standard error."""
        result = self.attempt(command, stdin)
        assert (result.returncode, result.stderr.decode()) == (0, "")
        return result.stdout.decode()

    def documents(self, command, stdin=""):
        return [json.loads(line) for line in self(command, stdin).splitlines()]

    def document(self, command, stdin=""):
        return json.loads(self(command, stdin))

    def warnings(self, command, stdin=""):
        """Standard error of a command that must succeed."""
        result = self.attempt(command, stdin)
        assert result.returncode == 0, result.stderr
        return result.stderr.decode()

    def error(self, command, stdin="", status=1):
        """The one line that a failing command prints."""
        result = self.attempt(command, stdin)
        lines = result.stderr.decode().splitlines()
        assert (result.returncode, len(lines)) == (status, 1), lines
        return lines[0]

    def start(self, command):
        """The command's own process, running in the background."""
        return subprocess.Popen(["bash", "-c", f"exec {command}"], cwd=self.folder,
                                env=self.environment, stdin=subprocess.DEVNULL,
                                stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)

    def write(self, name, content):
        if not isinstance(content, (str, bytes)):
            content = json.dumps(content)
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path


def wait_until(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


@pytest.fixture
def sh(tmp_path):
    return Shell(tmp_path)


@pytest.fixture
def reference():
    """The folder of files made by other programs, which is not part of the project."""
    if not (REFERENCE / "samples").is_dir():
        pytest.skip("the reference material is not here")
    return REFERENCE


def pytest_configure(config):
    config.addinivalue_line("markers", "reference: needs the reference material")


def pytest_itemcollected(item):
    if "reference" in item.fixturenames:
        item.add_marker("reference")
