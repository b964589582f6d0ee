"""The command `bullscows` starts the window."""

import gc
import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from .. import APP_NAME, __version__
from ..first_use import OnFirstUse

if TYPE_CHECKING:
    import argparse

    from . import launch, self_test
else:
    argparse = OnFirstUse("argparse")
    launch = OnFirstUse(".launch", __package__)
    self_test = OnFirstUse(".self_test", __package__)

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run the game, and return the exit status."""
    words = sys.argv[1:] if argv is None else argv
    game, wants_self_test = _read_arguments(words) if words else (None, False)
    # The engine does no linear algebra, and starting those threads is slow.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # The UI thread waits this long for the interpreter, each time that the worker has it.
    sys.setswitchinterval(0.0005)
    if wants_self_test:
        return self_test.self_test()
    gc.disable()  # Until the window is up. Start-up makes many objects and little garbage.
    return launch.launch(game)


def _read_arguments(words: Sequence[str]) -> tuple[str | None, bool]:
    """Return the game ID or link to open, and whether to run the self-test."""
    parser = argparse.ArgumentParser(prog="bullscows", description=f"Play {APP_NAME}.")
    parser.add_argument("link", metavar="LINK", nargs="?", help="open a bullscows: link")
    parser.add_argument("--game", metavar="ID", help="open the game that has this ID")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.add_argument(
        "--self-test", action="store_true", help="play by itself, in a scratch folder, and report"
    )
    arguments = parser.parse_args(words)
    return arguments.link if arguments.game is None else arguments.game, arguments.self_test
