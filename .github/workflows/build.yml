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

defaults:
  run:
    # Named so that a failure inside a pipe fails the step, and Windows waits for the program.
    shell: bash

jobs:
  linux:
    name: Linux
    runs-on: ubuntu-latest
    # The program needs a glibc as new as its builder's, so the runner's own would shut people out.
    container:
      image: debian:12
      # The checks kill programs, and nothing else in the container would reap their children.
      options: --init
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
          name: download-linux
          path: |
            dist/*.deb
            dist/*.tar.gz
          if-no-files-found: error

  windows:
    name: Windows program
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Build
        run: python packaging/bootstrap.py package

      - uses: actions/upload-artifact@v6
        with:
          name: windows-program
          path: dist/bullscows
          if-no-files-found: error

  installer:
    name: Windows installer
    needs: windows
    runs-on: ubuntu-latest
    # Debian's NSIS makes 64-bit installers, and is the one that was tried under Wine.
    container: debian:12
    timeout-minutes: 15
    steps:
      - name: Install NSIS
        run: |
          apt-get update -qq
          apt-get install -qq -y --no-install-recommends git ca-certificates nsis python3

      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - uses: actions/download-artifact@v7
        with:
          name: windows-program
          path: dist/bullscows

      - name: Build
        run: PYTHONPATH=. python3 packaging/run.py freezing.windows_installer dist/bullscows

      - uses: actions/upload-artifact@v6
        with:
          name: download-windows
          path: dist/*-setup.exe
          if-no-files-found: error

  installed:
    name: Windows, installed
    needs: installer
    runs-on: windows-latest
    # A crash opens a dialog, which would wait for ever.
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: download-windows

      - name: Install
        shell: pwsh
        run: exit (Start-Process (Get-Item *-setup.exe).FullName /S -Wait -PassThru).ExitCode

      - name: Self-test
        # The pipe gives the window's program a standard output, which it otherwise lacks.
        run: |
          folder="$(cygpath "$LOCALAPPDATA")/Programs/Bulls and Cows"
          "$folder/bullscows.exe" --self-test 2>&1 | tee self-test.log
          grep -q "self-test passed" self-test.log
          "$folder/bullscows-cli.exe" relay --help

  macos:
    name: macOS
    # The oldest that Qt's wheels run on. A newer runner would be given wheels for itself.
    runs-on: macos-15
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Build
        run: python packaging/bootstrap.py package

      - name: Make the disk image
        run: |
          version=$(python -c 'import bullscows_qt; print(bullscows_qt.__version__)')
          mkdir image
          ditto "dist/Bulls and Cows.app" "image/Bulls and Cows.app"
          ln -s /Applications image/Applications
          # On GitHub's runners it often fails with "Resource busy", and then works.
          for pause in 0 5 15 30 60; do
            sleep "$pause"
            hdiutil create -ov -volname "Bulls and Cows" -srcfolder image -fs HFS+ -format ULMO \
              "dist/bullscows-$version-macos-$(uname -m).dmg" && exit
          done
          exit 1

      - name: Self-test
        # From the read-only image, so that nothing can write into the signed bundle.
        run: |
          hdiutil attach -readonly -nobrowse -mountpoint "$RUNNER_TEMP/image" dist/*.dmg
          app="$RUNNER_TEMP/image/Bulls and Cows.app"
          "$app/Contents/MacOS/bullscows" --self-test
          "$app/Contents/MacOS/bullscows-cli" relay --help
          codesign --verify --deep --strict "$app"
          oldest=$(plutil -extract LSMinimumSystemVersion raw "$app/Contents/Info.plist")
          echo "It needs macOS $oldest."
          test "${oldest%%.*}" -le 15

      - uses: actions/upload-artifact@v6
        with:
          name: download-macos
          path: dist/*.dmg
          if-no-files-found: error

  release:
    name: Release
    if: github.ref_type == 'tag'
    needs: [linux, installed, macos]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: download-*
          merge-multiple: true

      - name: Check that the tag is the version that was built
        run: ls "bullscows-${GITHUB_REF_NAME#v}-windows-x86_64-setup.exe"

      - name: Publish, with checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum bullscows* >SHA256SUMS
          docs="$GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/docs"
          gh release create "$GITHUB_REF_NAME" bullscows* SHA256SUMS --verify-tag \
            --title "Bulls and Cows ${GITHUB_REF_NAME#v}" \
            --notes "See [what is new]($docs/changelog.md), and [how to install on Windows and macOS]($docs/maintaining/other-platforms.md)."
