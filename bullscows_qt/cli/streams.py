"""This writes to standard output and standard error, which may be closed, full or unread."""

import errno
import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO


class OutputError(Exception):
    """The answer could not be written."""


def write_answer(text: str) -> None:
    """Write to standard output. A reader that has had enough, as `head` does, is no error."""
    if sys.stdout is None:
        raise OutputError("cannot write the answer: standard output is closed")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Words come in any alphabet, whatever the locale or a Windows pipe would choose.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        _write(sys.stdout, text)
    except OSError as error:
        # Windows reports a pipe with no reader as an invalid argument.
        closed_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
        if not (isinstance(error, BrokenPipeError) or closed_on_windows):
            raise OutputError(f"cannot write the answer: {error.strerror or error}") from error


def write_note(text: str) -> None:
    """Write to standard error if it can be written. The work goes on either way."""
    if sys.stderr is not None:
        with suppress(OSError):
            _write(sys.stderr, text)


def _write(stream: TextIO, text: str) -> None:
    try:
        stream.write(text)
        stream.flush()
    except OSError:
        # Python flushes again on exit, and a second failure would change the exit status.
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        raise
