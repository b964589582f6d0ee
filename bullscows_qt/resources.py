"""Finds the shipped data in a checkout, a wheel or a frozen build."""

from pathlib import Path


def resource(*parts: str) -> Path:
    """The path of a file under ``resources/``."""
    package = Path(__file__).resolve().parent
    installed = package / "_resources"
    return (installed if installed.is_dir() else package.parent / "resources").joinpath(*parts)
