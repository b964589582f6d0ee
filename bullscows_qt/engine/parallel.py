"""This shares the longest part of a search among processes, one for each core.

The other processes only prove totals and bounds. The search in this process learns them and then
runs as usual, so it gives the same answer with any number of cores, and with none to help.
"""

import heapq
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from concurrent.futures.process import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from multiprocessing import get_context
from multiprocessing.connection import Connection

from ..progress import Progress, unwatched
from ..rules import Rules
from .search import NO_LIMIT, Finding, Search, SearchResult
from .search_table import Group, SearchTable
from .space import Codes, code_at
from .symmetry import Symmetry

_LEAST_SHARED = 30  # A smaller group is solved sooner than its guesses could be handed out.
_PATIENCE = 0.02  # Seconds between calls to `progress` while waiting.

_search: Search
"""A worker process keeps its own search from task to task, with all that it remembers."""


@dataclass
class _Part:
    """This group is being solved by trying each of its guesses in some worker."""

    group: Group
    columns: list[int]
    best: SearchResult = field(default=SearchResult(NO_LIMIT))


def prove_ahead(
    rules: Rules,
    table: SearchTable,
    search: Search,
    group: Group,
    symmetry: Symmetry,
    cores: int,
    progress: Progress,
) -> None:
    """Teach `search` the total of each large group that the likeliest guess leaves."""
    column = search.likeliest(group, symmetry)[0]
    symmetry = symmetry.after(code_at(table.guesses, column))
    large = [part for part in table.parts(group, column) if len(part) >= _LEAST_SHARED]
    large.sort(key=len, reverse=True)
    parts = [_Part(part, search.likeliest(part, symmetry)) for part in large]
    # If a worker cannot start, or dies, the search here does what is left.
    with suppress(BrokenExecutor, _NoWorkers), _workers(rules, table, cores) as pool:
        for findings in _solve(parts, symmetry, pool, cores, progress):
            search.learn(findings)


class _NoWorkers(Exception):
    """The system will not start another process."""


def _solve(
    parts: list[_Part], symmetry: Symmetry, pool: Executor, cores: int, progress: Progress
) -> Iterator[list[Finding]]:
    """Hand out one guess at a time, so that each has the lowest limit that is known by then."""
    # A task is a part's number and the rank of its guess. The largest parts go first.
    waiting = [(number, 0) for number in range(len(parts))]
    running: dict[Future[tuple[int, list[Finding]]], tuple[int, int]] = {}
    work, done = sum(len(part.group) ** 2 for part in parts), 0.0
    while waiting or running:
        while waiting and len(running) < cores:
            number, rank = heapq.heappop(waiting)
            part = parts[number]
            # One over the best, so that ties are proven too: choosing among them needs that.
            task = part.group, part.columns[rank], part.best.total + 1, symmetry
            with _starting_workers():
                running[pool.submit(_attempt, *task)] = number, rank
        progress(done / work)
        for future in wait(running, _PATIENCE, FIRST_COMPLETED).done:
            number, rank = running.pop(future)
            part, (total, findings) = parts[number], future.result()
            yield findings
            done += len(part.group) ** 2 / len(part.columns)
            if total < part.best.total:
                part.best = SearchResult(total, part.columns[rank])
            if rank == 0:  # The other guesses have waited for this one's total, as their limit.
                for later in range(1, len(part.columns)):
                    heapq.heappush(waiting, (number, later))
    yield [(part.group, part.best) for part in parts]


@contextmanager
def _starting_workers() -> Iterator[None]:
    try:
        yield
    except (OSError, NotImplementedError) as error:
        raise _NoWorkers from error


@contextmanager
def _workers(rules: Rules, table: SearchTable, cores: int) -> Iterator[Executor]:
    """Start processes that end at once when the block does, or when this process is killed."""
    context = get_context("spawn")  # The only way on Windows, and the safe way beside threads.
    with _starting_workers():
        lifeline, held = context.Pipe(duplex=False)
        pool = ProcessPoolExecutor(
            cores, context, _start_worker, (rules, table.codes, table.guesses, lifeline)
        )
    with pool, lifeline, held:
        yield pool


def _start_worker(rules: Rules, codes: Codes, guesses: Codes, lifeline: Connection) -> None:
    global _search

    def end_when_cut() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the first process to handle.
    threading.Thread(target=end_when_cut, daemon=True).start()
    _search = Search(SearchTable(rules, codes, guesses, unwatched), unwatched)


def _attempt(
    group: Group, column: int, limit: int, symmetry: Symmetry
) -> tuple[int, list[Finding]]:
    return _search.attempt(group, column, limit, symmetry)
