"""The commands, when standard output or standard error is closed, full or unread."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from bullscows_qt import cli

PROGRAM = [sys.executable, "-c", "import sys, bullscows_qt.cli as c; sys.exit(c.main())"]
# A long answer fails as it is written, a short one when it is flushed; argparse prints the rest.
COMMANDS = ["words words", "score numbers 4271 1234 --json", "--help", "hint --help", "--version"]
has_full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


def run(command, redirection):
    return subprocess.run(
        ["sh", "-c", f'exec "$@" {command} {redirection}', "sh", *PROGRAM],
        capture_output=True,
        text=True,
        timeout=120,
    )


@pytest.fixture(autouse=True)
def buffered(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


@has_full_device
@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("redirection", "cause"),
    [(">/dev/full", os.strerror(errno.ENOSPC)), (">&-", "standard output is closed")],
)
def test_an_answer_that_cannot_be_written_is_one_line_and_a_failure(command, redirection, cause):
    done = run(command, redirection)
    assert done.stderr == f"bullscows-cli: cannot write the answer: {cause}\n"
    assert done.returncode == 1


@has_full_device
@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_standard_error_is_not_needed(redirection):
    answered = run("hint numbers 1368=0,2 5706=0,0", redirection)
    assert (answered.returncode, answered.stdout.split()[0]) == (0, "2143")
    refused = run("score numbers 4271 1123", redirection)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert run("words words", f">/dev/full {redirection}").returncode == 1


@pytest.mark.parametrize("command", COMMANDS)
def test_a_reader_that_has_left_is_no_failure(command):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        done = subprocess.run([*PROGRAM, *command.split()], stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(("platform", "status", "lines"), [("win32", 0, 0), ("linux", 1, 1)])
def test_an_invalid_argument_means_a_closed_pipe_only_on_windows(platform, status, lines, capsys):
    class Pipe(io.StringIO):
        def write(self, text):
            patch.setattr(sys, "platform", platform)
            raise OSError(errno.EINVAL, "Invalid argument")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdout", Pipe())
        assert cli.main(["score", "numbers", "4271", "1234"]) == status
    assert capsys.readouterr().err.count("\n") == lines
