"""Rebuilds resources/translations from the source's tr() calls.

English needs only the plural forms, which come from the "(s)" and "(es)" in the source.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"
CONTEXT = "bullscows"


def run_tool(name: str, *arguments: object) -> None:
    tool = Path(sys.executable).with_name(f"pyside6-{name}")
    subprocess.run([tool, "-silent", *map(str, arguments)], check=True)


def source_messages() -> list[ElementTree.Element]:
    """Each message once. lupdate files them by class, but the game has one context."""
    sources = sorted((ROOT / "bullscows_qt").rglob("*.py"))
    with tempfile.TemporaryDirectory() as scratch:
        found = Path(scratch, "found.ts")
        run_tool("lupdate", "-locations", "none", *sources, "-ts", found)
        messages = {key(message): message for message in ElementTree.parse(found).iter("message")}
    return [messages[name] for name in sorted(messages)]


def key(message: ElementTree.Element) -> tuple[str, str]:
    return message.findtext("source", ""), message.findtext("comment", "")


def english(message: ElementTree.Element) -> list[str]:
    source = key(message)[0]
    return [re.sub(r"\((e?s)\)", ending, source) for ending in ("", r"\1")]


def write_catalogue(path: Path, language: str, messages: list[ElementTree.Element]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=language)
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    context.extend(messages)
    ElementTree.indent(root)
    ElementTree.ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)


def build_english(folder: Path, messages: list[ElementTree.Element]) -> None:
    plurals = []
    for message in messages:
        if message.get("numerus"):
            plural = ElementTree.Element("message", numerus="yes")
            ElementTree.SubElement(plural, "source").text = key(message)[0]
            forms = ElementTree.SubElement(plural, "translation")
            for form in english(message):
                ElementTree.SubElement(forms, "numerusform").text = form
            plurals.append(plural)
    with tempfile.TemporaryDirectory() as scratch:
        write_catalogue(Path(scratch, "en.ts"), "en", plurals)
        run_tool("lrelease", Path(scratch, "en.ts"), "-qm", folder / "en.qm")


def main() -> None:
    build_english(Path(sys.argv[1]) if sys.argv[1:] else FOLDER, source_messages())


if __name__ == "__main__":
    main()
