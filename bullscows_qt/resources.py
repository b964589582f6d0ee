"""The shipped data is found alike in a checkout, a wheel and a frozen build."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_INSTALLED = _PACKAGE / "_resources"
_FOLDER = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent / "resources"


def resource(*parts: str) -> Path:
    """Return the path of a file under ``resources/``."""
    return _FOLDER.joinpath(*parts)
