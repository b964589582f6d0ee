name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  # Nothing listens there. No check may reach the public relay.
  BULLSCOWS_RELAY: ws://127.0.0.1:9/v1

jobs:
  linux:
    name: Linux
    runs-on: ubuntu-latest
    # The program needs a glibc as new as its builder's, so the runner's own would shut people out.
    container: debian:12
    timeout-minutes: 45
    steps:
      - name: Install Git
        run: apt-get update -qq && apt-get install -qq -y --no-install-recommends git ca-certificates

      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - name: Test, build, self-test and play
        run: |
          # The checkout belongs to the runner's user, and the container runs as root.
          git config --global --add safe.directory "$PWD"
          .ci/run

      - uses: actions/upload-artifact@v6
        with:
          name: bullscows-Linux-${{ runner.arch }}
          path: |
            dist/*.deb
            dist/*.tar.gz
          if-no-files-found: error

  others:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: Windows
            runner: windows-latest
            program: dist/bullscows/bullscows.exe
            zip: python -m zipfile --create dist/bullscows.zip dist/bullscows
          - system: macOS
            runner: macos-latest
            program: dist/Bulls and Cows.app/Contents/MacOS/bullscows
            # Unlike an upload of the folder, ditto keeps symbolic links and permissions.
            zip: ditto -c -k --keepParent "dist/Bulls and Cows.app" dist/bullscows.zip
    defaults:
      run:
        # Named so that a failure inside a pipe fails the step, and Windows waits for the program.
        shell: bash
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Build
        run: python packaging/bootstrap.py package

      - name: Self-test
        # On Windows a crash opens a dialog, which would wait for ever.
        timeout-minutes: 5
        # The pipe gives the Windows program a standard output, which it otherwise lacks.
        run: |
          "${{ matrix.program }}" --self-test 2>&1 | tee self-test.log
          grep -q "self-test passed" self-test.log

      - name: Zip
        run: ${{ matrix.zip }}

      - uses: actions/upload-artifact@v6
        with:
          name: bullscows-${{ matrix.system }}-${{ runner.arch }}
          path: dist/bullscows.zip
          if-no-files-found: error
