"""The date and the time are read here alone, so that a test can set them."""

from datetime import datetime


def now() -> datetime:
    return datetime.now().astimezone()
