"""The installed product, away from the checkout."""

import pytest

from conftest import BUILD, IS_SANITIZED, Shell


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """Installed in one place and then moved, as a tarball would be."""
    folder = tmp_path_factory.mktemp("installed")
    Shell(folder)(f"DESTDIR={folder} cmake --install {BUILD} --prefix /staged && mv staged moved")
    return folder / "moved"


@pytest.fixture
def user(sh, prefix):
    sh.environment["PATH"] = f"{prefix}/bin:/usr/bin:/bin"
    return sh


def test_the_three_jobs_under_both_names(user, prefix):
    assert "arcade" in user(f"{prefix}/share/tilewright/examples/demo.sh . 2>&1")
    user("tw-boardgen --layers 3 | tw-print -o board.pdf")
    assert (user.folder / "board.pdf").read_bytes().startswith(b"%PDF")
    assert '.TH "print"' in (prefix / "share/man/man1/tw-print.1").read_text()
    assert (prefix / "share/tilewright/schemas/project.schema.json").is_file()


@pytest.mark.skipif(IS_SANITIZED, reason="this library needs the sanitizers' runtime")
def test_an_outside_project_links_the_library(user, prefix):
    user(f"cp -r {prefix}/share/tilewright/examples/embedding . && cd embedding && "
         f"cmake -S . -B build -G Ninja -DCMAKE_PREFIX_PATH={prefix} && cmake --build build")
    assert "has the treasure" in user("embedding/build/maze_chase")


@pytest.mark.parametrize("line, expected", [
    ("tw-simbattle bo", ["bomber"]),
    ("simbattle bomber --bot ar", ["arcade"]),
    ("simbattle bomber --bot arcade --su", ["--summary"]),
    ("botarena run hy", ["hypersonic"]),
    ("botarena run bomber --schedule s", ["swiss"]),
    ("botarena run bomber --map due", ["duel"]),
    ("botarena run rts --bot r", ["random", "rush"]),
    ("boardgen --country nordic", [r"Nordic\ countries"]),
    ("render --no-gr", ["--no-grid"]),
    ("render --format p", ["png", "pdf"]),
    ("render -o p", []),
])
def test_bash_completes(user, prefix, line, expected):
    words = line.split()
    assert user(f"""source {prefix}/share/bash-completion/completions/{words[0]}
        complete -p {words[0]} >/dev/null
        COMP_WORDS=({line}) COMP_CWORD={len(words) - 1}
        _tilewright {words[0]} {words[-1]}
        for word in "${{COMPREPLY[@]}}"; do echo "$word"; done""").splitlines() == expected
