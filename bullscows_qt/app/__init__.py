"""`bullscows`: starts the window."""

import argparse
import builtins
import gc
import os
import sys
from collections.abc import Sequence

from .. import APP_NAME, __version__

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run the game, and return the exit status."""
    parser = argparse.ArgumentParser(prog="bullscows", description=f"Play {APP_NAME}.")
    parser.add_argument("link", metavar="LINK", nargs="?", help="open a bullscows: link")
    parser.add_argument("--game", metavar="ID", help="open the game that has this ID")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.add_argument(
        "--self-test", action="store_true", help="play by itself, in a scratch folder, and report"
    )
    arguments = parser.parse_args(argv)
    # The engine does no linear algebra, and starting those threads is slow.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # The UI thread waits this long for the interpreter, each time that the worker has it.
    sys.setswitchinterval(0.0005)
    if arguments.self_test:
        from .self_test import self_test

        return self_test()
    gc.disable()  # Until the window is up. Start-up makes many objects and little garbage.
    _load_qt()
    from .launch import launch

    return launch(arguments.link if arguments.game is None else arguments.game)


def _load_qt() -> None:
    """Without the hook that PySide puts on every later import.

    The hook reads the source of each module, to serve `from __feature__ import`. The game does
    not use that, and it is a tenth of the time to start.
    """
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import
