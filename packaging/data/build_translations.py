"""Brings packaging/translations up to date with the source, and compiles resources/translations.

usage: packaging/run.py data.build_translations [LANGUAGE...]

A new text is added to each catalogue as unfinished, and the tests fail until it is translated.
English needs only the plural forms, which come from the "(s)" and "(es)" in the source.
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from bullscows_qt.text.languages import LANGUAGES, Language
from bullscows_qt.text.marked_text import english_form
from data.translator_notes import note_for

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "bullscows_qt"
CATALOGUES = ROOT / "packaging" / "translations"
COMPILED = ROOT / "resources" / "translations"
CONTEXT = "bullscows"


class Text(NamedTuple):
    """A text that the source marks for translation. `meaning` tells equal texts apart."""

    source: str
    meaning: str
    plural: bool


Catalogue = dict[Text, list[str]]
"""Each text's translation: its forms for a plural, and none while it is unfinished."""
Places = dict[Text, list[tuple[str, int]]]
"""The files that use each text, from the package's folder, and the lines."""


def run_tool(name: str, *arguments: object) -> None:
    tool = Path(sys.executable).with_name(f"pyside6-{name}")
    subprocess.run([tool, "-silent", *map(str, arguments)], check=True)


def source_texts() -> Places:
    """Every marked text, in order. lupdate groups them by class, which the game does not use."""
    places: Places = {}
    with tempfile.TemporaryDirectory() as scratch:
        found = Path(scratch, "found.ts").resolve()
        run_tool("lupdate", "-locations", "absolute", *sorted(PACKAGE.rglob("*.py")), "-ts", found)
        for message in ElementTree.parse(found).iter("message"):
            for place in message.iter("location"):
                path = (found.parent / place.attrib["filename"]).resolve().relative_to(PACKAGE)
                where = path.as_posix(), int(place.attrib["line"])
                places.setdefault(_text(message), []).append(where)
    return {text: sorted(places[text]) for text in sorted(places)}


@cache
def plural_forms(language: Language) -> int:
    """How many Qt's rule for the language has."""
    with tempfile.TemporaryDirectory() as scratch:
        source, found = Path(scratch, "plural.py"), Path(scratch, "found.ts")
        source.write_text('tr("%n", None, 1)\n', "utf-8")
        run_tool("lupdate", "-target-language", language.locale, source, "-ts", found)
        return len(list(ElementTree.parse(found).iter("numerusform")))


def slots(text: str) -> set[str]:
    """What a translation must keep: the placeholders, the count, and having a mnemonic."""
    return set(re.findall(r"\{[^}]*\}?|\}|%L?n|&", text))


def notes(places: Places) -> dict[Text, str]:
    return {
        text: note_for(text.source, list(dict.fromkeys(file for file, _ in used)))
        for text, used in places.items()
    }


def catalogue_path(language: Language) -> Path:
    return CATALOGUES / f"{language}.ts"


def _text(message: ElementTree.Element) -> Text:
    source = message.findtext("source", "")
    # lupdate sees the count that is given to `tr`, but QT_TR_NOOP is given none.
    plural = message.get("numerus") == "yes" or bool(re.search("%L?n", source))
    return Text(source, message.findtext("comment", ""), plural)


def read(path: Path) -> Catalogue:
    catalogue = {}
    for message in ElementTree.parse(path).iter("message"):
        text = _text(message)
        forms = message.findall("translation/numerusform" if text.plural else "translation")
        catalogue[text] = [form.text for form in forms if form.text]
    return catalogue


def write(path: Path, language: Language, catalogue: Catalogue, noted: Mapping[Text, str]) -> None:
    add = ElementTree.SubElement
    root = ElementTree.Element("TS", version="2.1", language=language.locale)
    if language is not Language.ENGLISH:
        root.append(ElementTree.Comment(" Model-translated. "))
    context = add(root, "context")
    add(context, "name").text = CONTEXT
    for text, forms in catalogue.items():
        message = add(context, "message", {"numerus": "yes"} if text.plural else {})
        add(message, "source").text = text.source
        for tag, remark in (("comment", text.meaning), ("extracomment", noted.get(text))):
            if remark:
                add(message, tag).text = remark
        translation = add(message, "translation", {} if forms else {"type": "unfinished"})
        for form in forms or [""] * plural_forms(language) * text.plural:
            (add(translation, "numerusform") if text.plural else translation).text = form
    ElementTree.indent(root)
    path.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")


def compile_catalogue(language: Language, texts: Iterable[Text], folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        path = catalogue_path(language)
        if language is Language.ENGLISH:
            path = Path(scratch, path.name)
            plurals = {
                text: [english_form(text.source, one) for one in (True, False)]
                for text in texts
                if text.plural
            }
            write(path, language, plurals, {})
        run_tool("lrelease", path, "-qm", folder / f"{language}.qm")


def main(codes: list[str]) -> None:
    if unknown := set(codes) - set(LANGUAGES):
        sys.exit(f"Not in bullscows_qt/languages.py: {', '.join(sorted(unknown))}")
    places = source_texts()
    noted = notes(places)
    for language in map(Language, codes or LANGUAGES):
        if language is not Language.ENGLISH:
            path = catalogue_path(language)
            known = read(path) if path.exists() else {}
            write(path, language, {text: known.get(text, []) for text in places}, noted)
            print(f"{path.name}: {sum(not known.get(text) for text in places)} unfinished")
        compile_catalogue(language, places, COMPILED)


if __name__ == "__main__":
    main(sys.argv[1:])
