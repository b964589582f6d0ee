#!/usr/bin/env python3
"""Set up what Bulls and Cows needs, then play, test, lint or package it.

usage: python3 packaging/bootstrap.py COMMAND [ARGUMENTS]

  play [ARGUMENTS]   start the game; the arguments go to it
  test [ARGUMENTS]   run the tests, with no display; the arguments go to pytest.
                     With none, they run on every core
  lint               check style, formatting, types and layers, of the room's page too
  package            build the stand-alone program in dist/; on Linux, a .tar.gz and a .deb too
"""

import os
import subprocess
import sys

# Checked before the imports below, which an older Python cannot load.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Bulls and Cows needs Python 3.11 or newer; this is " + sys.version.split()[0] + ".")

from set_up import page_tools, system_needs
from set_up.project_venv import ROOT, program, sync
from set_up.system_install import SetupError, provide

# A core that runs out of tests takes some from another.
ON_EVERY_CORE = ("--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal")
LINTERS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))
# Scripts in web/package.json.
PAGE_LINTERS = ("style", "types")


def play(arguments: list[str]) -> int:
    provide(system_needs.to_play(os.environ))
    sync()
    game = program("bullscows")
    if os.name == "posix":
        # The game takes this process's place, so that signals reach it.
        os.execv(game, [game, *arguments])
    return run("bullscows", *arguments)


def test(arguments: list[str]) -> int:
    provide((*system_needs.QT, system_needs.CHROMIUM, system_needs.NPM))
    sync("test")
    page_tools.install()
    return run("python", "-m", "pytest", *(arguments or ON_EVERY_CORE))


def lint() -> int:
    provide([system_needs.NPM])
    sync("lint")
    page_tools.install()
    failed = [" ".join(linter) for linter in LINTERS if run(*linter)]
    failed += [f"npm run {script}" for script in PAGE_LINTERS if page_tools.npm("run", script)]
    if failed:
        print("Failed: " + ", ".join(failed), file=sys.stderr)
    return 1 if failed else 0


def package() -> int:
    provide(system_needs.to_package())
    sync("package")
    options = ("--noconfirm", "--clean", "--log-level=WARN")
    print("Building the program; this can take a minute.", file=sys.stderr)
    status = run("python", "-m", "PyInstaller", *options, "packaging/bullscows.spec")
    if status:
        return status
    print("Built", ROOT / "dist" / "bullscows", flush=True)
    if sys.platform != "linux":
        return 0
    return run("python", "packaging/run.py", "freezing.build_downloads")


def run(name: str, *arguments: str) -> int:
    return subprocess.call([program(name), *arguments], cwd=ROOT)


def main(words: list[str]) -> int:
    # Not argparse: it would claim options, such as --help, that are meant for the game or pytest.
    command, arguments = (words[0], words[1:]) if words else ("", [])
    try:
        if command == "play":
            return play(arguments)
        if command == "test":
            return test(arguments)
        if words == ["lint"]:
            return lint()
        if words == ["package"]:
            return package()
    except SetupError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    asked_for_help = command in ("-h", "--help")
    print(__doc__, end="", file=sys.stdout if asked_for_help else sys.stderr)
    return 0 if asked_for_help else 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
