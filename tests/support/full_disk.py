"""Makes every write fail, as a full disk does."""

import sys
from contextlib import contextmanager

import pytest

unix = pytest.mark.skipif(sys.platform != "linux", reason="needs fork, file limits and user IDs")


@contextmanager
def full_disk():
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
