"""This puts together what a translator is told about a text, from translations/notes.toml."""

import re
import tomllib
from functools import cache
from pathlib import Path

NOTES = Path(__file__).resolve().parents[1] / "translations" / "notes.toml"


@cache
def all_notes() -> dict[str, dict[str, str]]:
    return tomllib.loads(NOTES.read_text("utf-8"))


def notes_for(english: str) -> list[str]:
    """Give the text's own note, then what each placeholder that the note leaves out holds."""
    own, held = all_notes()["texts"].get(english, ""), all_notes()["placeholders"]
    names = dict.fromkeys(re.findall(r"\{(\w+)", english))
    usual = [f"{{{n}}}: {held[n]}." for n in names if n in held and f"{{{n}}}" not in own]
    return [own, *usual] if own else usual
