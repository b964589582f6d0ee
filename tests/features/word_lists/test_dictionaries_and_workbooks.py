"""Hunspell's flags and conversions, and Excel workbooks."""

import zipfile
from datetime import date

import openpyxl
import pytest

from bullscows_qt.features.word_lists.importing import Choices, Skip, read_words
from bullscows_qt.rules import Reason, Refusal

SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def dictionary(tmp_path):
    def read(aff, entries, codec="utf-8"):
        (tmp_path / "a.aff").write_text(aff, codec)
        (tmp_path / "a.dic").write_text("9\n" + "\n".join(entries.split()), codec)
        return read_words(tmp_path / "a.dic")

    return read


@pytest.mark.parametrize(
    ("kind", "flags", "entries"),
    [
        ("", "! n c", "lamp/S ramp/S! damp/n camp/cS"),
        ("FLAG UTF-8", "é ñ ç", "lamp/e ramp/Sé damp/ñ camp/ç"),
        ("FLAG long", "Fw Na Cx", "lamp/aFwN ramp/aaFw damp/Na camp/Cx"),
        ("FLAG num", "1 2 3", "lamp/12,33 ramp/7,1 damp/2 camp/3"),
        ("FLAG num", "01 2 003", "lamp/10,30 ramp/7,1 damp/002 camp/3"),
        ("FLAG num\nAF 4\nAF 9\nAF 3\nAF 1\nAF 2", "1 2 3", "lamp/1 ramp/2 damp/3 camp/4"),
        ("AF 4\nAF S\nAF S!\nAF n\nAF c", "! n c", "lamp/1 ramp/2 damp/3 camp/4"),
    ],
)
def test_forbidden_and_partial_entries_are_not_words(dictionary, kind, flags, entries):
    aff = "{}\nFORBIDDENWORD {}\nNEEDAFFIX {}\nONLYINCOMPOUND {}\n".format(kind, *flags.split())
    imported = dictionary(aff, entries)
    assert (imported.words, imported.skipped[Skip.FLAGGED]) == (("LAMP",), 3)


def test_the_form_of_the_flags_may_be_declared_last(dictionary):
    assert dictionary("FORBIDDENWORD Fw\nFLAG long\n", "lamp/Fa ramp/Fw").words == ("LAMP",)


def test_flags_in_utf8_leave_the_words_in_their_own_encoding(dictionary):
    aff = "SET ISO8859-1\nFLAG UTF-8\nFORBIDDENWORD Ã©\n"
    assert dictionary(aff, "café/Ã± ramp/Ã©", "latin-1").words == ("CAFÉ",)


def test_a_rare_word_is_left_out_only_if_the_dictionary_forbids_it(dictionary):
    assert dictionary("WARN w\n", "lamp ramp/w").words == ("LAMP", "RAMP")
    assert dictionary("WARN w\nFORBIDWARN\n", "lamp ramp/w").words == ("LAMP",)


def test_an_empty_affix_makes_a_stem_a_word(dictionary):
    aff = "NEEDAFFIX n\nSFX A Y 2\nSFX A 0 0 [^k]\nSFX A 0 s .\nSFX B Y 1\nSFX B 0 0/n .\n"
    assert dictionary(aff, "lamp/nA dark/nA ramp/nB").words == ("LAMP",)


def test_conversions_give_the_usual_spelling(dictionary):
    aff = "SET UTF-8\nIGNORE ·\nOCONV 1\nOCONV ȣ ou\n"
    assert dictionary(aff, "sȣp la·mp rĳk").words == ("LAMP", "RIJK", "SOUP")


@pytest.mark.parametrize(
    ("aff", "entries"),
    [
        ("SET klingon\n", "lamp"),
        ("AF many\n", "lamp"),
        ("SFX A Y 1\nSFX A 0 0 [^\n", "lamp"),
        ("NEEDAFFIX n\nFLAG short-ish\n", "lamp/A"),
        ("NEEDAFFIX n\nAF 1\nAF S\n", "lamp/2"),
    ],
)
def test_a_damaged_affix_file_is_named(dictionary, aff, entries):
    with pytest.raises(Refusal) as caught:
        dictionary(aff, entries)
    assert (caught.value.reason, caught.value.details) == (Reason.BAD_AFFIX_FILE, {"text": "a.aff"})


def test_rules_that_the_import_does_not_use_are_not_read(dictionary):
    aff = "\ufeffFORBIDDENWORD !\nREP many\nSFX A Y 1\nSFX A 0 s [^\n"
    assert dictionary(aff, "lamp/A ramp/!").words == ("LAMP",)


def test_the_players_encoding_overrules_the_affix_file(tmp_path):
    (tmp_path / "a.aff").write_text("SET ISO8859-1\n")
    (tmp_path / "a.dic").write_text("1\ncafé\n", "utf-8")
    assert read_words(tmp_path / "a.dic", "utf-8").words == ("CAFÉ",)


def test_hunspells_own_name_for_the_thai_encoding(dictionary):
    assert dictionary("SET TIS620-2533\n", "ขนม", "tis-620").words == ("ขนม",)


@pytest.fixture
def workbook(tmp_path):
    def write(*sheets, change=None):
        book = openpyxl.Workbook(write_only=True)
        for rows in sheets:
            sheet = book.create_sheet()
            for row in rows:
                sheet.append(row)
        book.save(path := tmp_path / "list.xlsx")
        if change:
            with zipfile.ZipFile(path) as archive:
                parts = {name: archive.read(name) for name in archive.namelist()}
            with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                for name, part in (parts | {SHEET: change(parts[SHEET])}).items():
                    archive.writestr(name, part)
        return path

    return write


def test_a_cover_sheet_is_passed_over(workbook):
    cover = [["Exported from Valefo"], ["Exported on 2021-08-04"]]
    path = workbook(cover, [["word", "meaning"], ["heat", "calor"], ["coin", "moneda"]])
    assert read_words(path).words == ("COIN", "HEAT")
    assert read_words(path, choices=Choices("meaning")).words == ("CALOR", "MONEDA")


def test_a_workbook_is_read_like_a_table(workbook):
    table = [["rank", "word", "note"], [1, "café", 'a "hot",\ndrink'], [], [2, " plum ", date.max]]
    path = workbook([], table, [["fig"]])
    imported = read_words(path)
    assert imported.words == ("CAFÉ", "PLUM")
    assert imported.skipped == {Skip.HEADER: 1, Skip.OTHER_COLUMN: 2}
    assert "FIG" in read_words(path, choices=Choices("all")).words
    assert read_words(path.read_bytes()) == imported


def test_a_strict_workbook(workbook):
    path = workbook([["word", "rank"], ["plum", 1], ["fig", 2]])
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, part in parts.items():
            for kind in ("spreadsheetml", "officeDocument", "drawingml"):
                usual = f"http://schemas.openxmlformats.org/{kind}/2006/"
                part = part.replace(usual, f"http://purl.oclc.org/ooxml/{kind}/")
            archive.writestr(name, part.replace("<workbook ", '<workbook conformance="strict" '))
    assert read_words(path).words == ("FIG", "PLUM")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda xml: xml[:-30], Reason.BAD_SPREADSHEET),
        (lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml, Reason.BAD_SPREADSHEET),
        (lambda xml: xml + b" " * 100_000_000, Reason.SPREADSHEET_TOO_BIG),
    ],
    ids=["cut short", "entities", "zip bomb"],
)
def test_a_bad_workbook_is_refused(workbook, change, reason):
    with pytest.raises(Refusal) as caught:
        read_words(workbook([["plum"]], change=change))
    assert caught.value.reason is reason


def test_reading_a_workbook_can_be_cancelled(workbook):
    def cancel(done):
        if done:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        read_words(workbook([["plum"]]), progress=cancel)
