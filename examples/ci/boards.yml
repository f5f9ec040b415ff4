# A GitHub Actions workflow for a repository that keeps its boards in boards/ and has Tilewright as
# a submodule in tilewright/. Copy it to .github/workflows/. Each run offers the pictures and PDFs
# for download; for a pull request it adds a picture of what changed on each board.
name: Boards

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  render:
    # A fixed system keeps fonts and libraries, and so the bytes of every picture, the same.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
          fetch-depth: 0

      - name: Build Tilewright
        run: |
          tilewright/.ci/install-packages build
          make -C tilewright
          echo "$PWD/tilewright/build/bin" >> "$GITHUB_PATH"

      - name: Draw the boards
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: tilewright/examples/ci/render-boards.sh boards pictures "$BASE" >> "$GITHUB_STEP_SUMMARY"

      - uses: actions/upload-artifact@v4
        with:
          name: pictures
          path: pictures
