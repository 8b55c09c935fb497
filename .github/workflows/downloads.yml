# Tests the game and builds its download on each system. A tag such as v0.2.0 also publishes them.
name: Tests and downloads

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  system:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-24.04 }
          - { system: windows, runner: windows-2025 }
          - { system: macos-arm, runner: macos-14 }
          - { system: macos-intel, runner: macos-15-intel }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[test]"

      - name: Lint and test
        if: runner.os == 'Linux'
        run: .ci/run

      - name: Install OpenGL in software, since the runner has only version 1.1
        if: runner.os == 'Windows'
        uses: ssciwr/setup-mesa-dist-win@v2
      - name: Test, skipping what needs a program that the runner lacks
        if: runner.os != 'Linux'
        run: env -u CI python -m pytest -n 2

      - name: Build the download
        run: python -m game.standalone
      - name: Try the download
        run: python -m tests.soaks.installed dist/dualfist-*-${{ matrix.system }}.*
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/dualfist-*-${{ matrix.system }}.*

  release:
    if: github.ref_type == 'tag'
    needs: system
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./dualfist-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
