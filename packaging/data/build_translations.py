"""Brings packaging/translations up to date with the source, and compiles resources/translations.

A new text is added to each catalogue as unfinished, and the tests fail until it is translated.
English needs only the plural forms, which come from the "(s)" and "(es)" in the source.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
CATALOGUES = ROOT / "packaging" / "translations"
COMPILED = ROOT / "resources" / "translations"
CONTEXT = "bullscows"


class Text(NamedTuple):
    """A text that the source marks for translation. `meaning` tells equal texts apart."""

    source: str
    meaning: str
    plural: bool


Catalogue = dict[Text, list[str]]
"""Each text's translation: two forms for a plural, and none while it is unfinished."""


def run_tool(name: str, *arguments: object) -> None:
    tool = Path(sys.executable).with_name(f"pyside6-{name}")
    subprocess.run([tool, "-silent", *map(str, arguments)], check=True)


def source_texts() -> list[Text]:
    """Every marked text, once each. lupdate groups them by class, which the game does not use."""
    sources = sorted((ROOT / "bullscows_qt").rglob("*.py"))
    with tempfile.TemporaryDirectory() as scratch:
        run_tool("lupdate", "-locations", "none", *sources, "-ts", Path(scratch, "found.ts"))
        return sorted(read(Path(scratch, "found.ts")))


def read(path: Path) -> Catalogue:
    catalogue = {}
    for message in ElementTree.parse(path).iter("message"):
        plural = message.get("numerus") == "yes"
        text = Text(message.findtext("source", ""), message.findtext("comment", ""), plural)
        forms = message.findall("translation/numerusform" if plural else "translation")
        catalogue[text] = [form.text for form in forms if form.text]
    return catalogue


def write(path: Path, catalogue: Catalogue) -> None:
    root = ElementTree.Element("TS", version="2.1", language=path.stem)
    if path.stem != "en":
        root.append(ElementTree.Comment(" Model-translated. "))
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text, forms in catalogue.items():
        message = ElementTree.SubElement(
            context, "message", {"numerus": "yes"} if text.plural else {}
        )
        ElementTree.SubElement(message, "source").text = text.source
        if text.meaning:
            ElementTree.SubElement(message, "comment").text = text.meaning
        translation = ElementTree.SubElement(
            message, "translation", {} if forms else {"type": "unfinished"}
        )
        for form in forms:
            (
                ElementTree.SubElement(translation, "numerusform") if text.plural else translation
            ).text = form
    ElementTree.indent(root)
    path.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")


def english(text: Text) -> list[str]:
    return [re.sub(r"\((e?s)\)", ending, text.source) for ending in ("", r"\1")]


def compile_all(texts: list[Text], folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        write(Path(scratch, "en.ts"), {text: english(text) for text in texts if text.plural})
        for path in [Path(scratch, "en.ts"), *CATALOGUES.glob("*.ts")]:
            run_tool("lrelease", path, "-qm", folder / f"{path.stem}.qm")


def main() -> None:
    texts = source_texts()
    for path in CATALOGUES.glob("*.ts"):
        known = read(path)
        write(path, {text: known.get(text, []) for text in texts})
        print(f"{path.name}: {sum(not known.get(text) for text in texts)} unfinished")
    compile_all(texts, COMPILED)


if __name__ == "__main__":
    main()
