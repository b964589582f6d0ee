"""Importing a word list: growth with its length, pauses in progress, and refusals."""

import itertools
import random
import string
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from bullscows_qt.features.word_lists.importing import read_words
from bullscows_qt.rules import Refusal
from tests.benchmarks import tools


def write(path, count, form):
    """Random words of 3 to 10 letters, nearly all different."""
    rng = random.Random(1)
    with path.open("w", encoding="utf-8") as file:
        for n in range(count):
            word = "".join(rng.choices(string.ascii_lowercase + "éñ", k=rng.randint(3, 10)))
            file.write(form.format(word, n))


def measure(work, path):
    calls = [time.perf_counter()]
    seconds, imported = tools.timed(
        read_words, path, progress=lambda _: calls.append(time.perf_counter())
    )
    gaps = [1000 * (b - a) for a, b in itertools.pairwise(calls)]
    tools.report(f"{work} ({len(imported.words):,} kept)", seconds, "s")
    tools.report("  gap in progress, p99", tools.percentile(gaps, 0.99), "ms", 20)
    tools.report("  gap in progress, longest", max(gaps), "ms")
    tools.report("  peak resident", tools.peak_megabytes(), "MB")
    return seconds


def refuse(path):
    with suppress(Refusal):
        read_words(path)
        raise AssertionError("The file was accepted.")


with tempfile.TemporaryDirectory() as folder:
    path = Path(folder, "list.txt")
    for kind, form, lines in (
        ("plain", "{}\n", 100_000),
        ("CSV", '"{}",{}\r\n', 100_000),
        ("one line", "{}, ", 100_000),
        ("glossary", "{1}. {0} - a thing\n", 100_000),
        ("JSON", '{{"word": "{}", "rank": {}}},', 100_000),
    ):
        times = []
        for count in (lines, 10 * lines):
            write(path, count, form)
            times.append(measure(f"import {count:,} words, {kind}", path))
        tools.report(f"ten times the words, {kind}", times[1] / times[0], "x", 13)

    with tools.open_window() as window:
        write(path, 400_000, "{}\n")
        with tools.timer_gaps() as gaps:
            window.play.workers.game.start("busy", lambda p: read_words(path, progress=p), id)
            tools.settle(window)
        tools.report(
            "5 ms timer's gap while importing, p95", tools.percentile(gaps, 0.95), "ms", 20
        )

    for kind, size in (("empty", 0), ("binary", 49_000_000), ("oversized", 51_000_000)):
        with path.open("wb") as file:
            file.truncate(size)
        tools.report(f"refuse a file, {kind}", 1000 * tools.timed(refuse, path)[0], "ms", 100)
