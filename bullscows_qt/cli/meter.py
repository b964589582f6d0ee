"""Long work shows its progress on a terminal. Pipes and quick commands see none of it."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from ..first_use import OnFirstUse
from ..progress import Progress, unwatched

if TYPE_CHECKING:
    import tqdm
else:
    tqdm = OnFirstUse("tqdm")

# tqdm has a delay of its own, but loading it would slow every quick command.
_QUIET_SECONDS = 0.5
_FORMAT = "{l_bar}{bar}| {elapsed}"


@contextmanager
def meter() -> Iterator[Progress]:
    due, bar = time.monotonic() + _QUIET_SECONDS, None

    def show(done: float) -> None:
        nonlocal bar
        if bar is not None:
            bar.update(done - bar.n)
        elif time.monotonic() >= due:
            bar = tqdm.tqdm(total=1, initial=done, bar_format=_FORMAT, miniters=0, leave=False)
            at_end.enter_context(bar)

    with ExitStack() as at_end:
        yield show if sys.stderr and sys.stderr.isatty() else unwatched
