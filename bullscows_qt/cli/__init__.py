"""`bullscows-cli`: the engine for scripts. It never loads Qt."""

import io
import json
import os
import sys
from collections.abc import Sequence

from ..refusals import explain
from ..rules import Refusal
from .arguments import UsageError, parse_arguments

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return the exit status."""
    # The engine does no linear algebra, and starting those threads is slow.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Words come in any alphabet, whatever the locale or a Windows pipe would choose.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        arguments = parse_arguments(argv)
        answer = arguments.run(arguments)
        print(json.dumps(answer.fields) if arguments.json else answer.text, flush=True)
    except (Refusal, UsageError) as error:
        line = explain(error) if isinstance(error, Refusal) else " ".join(str(error).split())
        print(f"bullscows-cli: {line}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would flush again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
