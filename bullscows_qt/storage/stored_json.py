"""Where stored JSON is damaged, a usual value takes its place."""

import json
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")


def read_json(text: str, shape: Any, usual: T) -> T:
    """Return the value in `text`, or `usual` if that is not JSON of this shape."""
    try:
        # Unlike msgspec's parser, Python's keeps the lone surrogates that a folder's name may have.
        return shaped(json.loads(text), shape, usual)
    except (ValueError, RecursionError):
        return usual


def shaped(value: object, shape: Any, usual: T) -> T:
    """Return `value` converted to this shape, or `usual` if it has another."""
    try:
        converted: T = msgspec.convert(value, shape)
    except msgspec.ValidationError:
        return usual
    return converted
