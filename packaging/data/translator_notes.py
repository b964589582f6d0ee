"""Puts together what a translator is told about a text, from translations/notes.toml."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

NOTES = Path(__file__).resolve().parents[1] / "translations" / "notes.toml"


@cache
def all_notes() -> dict[str, Any]:
    return tomllib.loads(NOTES.read_text("utf-8"))


def placeholder_note(name: str, files: list[str]) -> str:
    """What the placeholder holds in these files, or else what it holds everywhere."""
    tables = [all_notes()["files"].get(file, {}) for file in files] + [all_notes()["placeholders"]]
    return next((table[name] for table in tables if name in table), "")


def note_for(source: str, files: list[str]) -> str:
    """The text's own note, what each placeholder that it leaves out holds, and where it shows."""
    own = all_notes()["texts"].get(source, "")
    names = dict.fromkeys(re.findall(r"\{(\w+)", source))
    held = [
        f"{{{name}}}: {note}."
        for name in names
        if f"{{{name}}}" not in own and (note := placeholder_note(name, files))
    ]
    return " ".join(filter(None, (own, *held, f"In {', '.join(files)}")))
