"""`bullscows-cli` offers the engine to scripts. It never loads Qt."""

import atexit
import gc
import json
import os
from collections.abc import Sequence

from ..rules import Refusal
from ..text.refusals import explain
from .arguments import UsageError, parse_arguments
from .streams import OutputError, write_answer, write_note

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return the exit status."""
    # The engine does no linear algebra, and starting those threads is slow.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Python's last search for garbage takes a tenth of a short command, and the system frees all.
    atexit.register(gc.freeze)
    try:
        arguments = parse_arguments(argv)
        report = arguments.run(arguments)
        write_answer((json.dumps(report.fields) if arguments.json else report.text) + "\n")
    except (Refusal, UsageError) as error:
        line = explain(error) if isinstance(error, Refusal) else " ".join(str(error).split())
        write_note(f"bullscows-cli: {line}\n")
        return 2
    except OutputError as error:
        write_note(f"bullscows-cli: {error}\n")
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
