"""The shipped data is found alike in a checkout, a wheel and a frozen build."""

from pathlib import Path


def resource(*parts: str) -> Path:
    """Return the path of a file under ``resources/``."""
    package = Path(__file__).resolve().parent
    installed = package / "_resources"
    return (installed if installed.is_dir() else package.parent / "resources").joinpath(*parts)
