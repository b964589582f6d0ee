"""This cuts the Chinese font in resources/fonts out of Noto Sans CJK SC.

usage: uv run --with fonttools packaging/run.py data.build_chinese_font [FOLDER]

FOLDER holds NotoSansCJK-Regular.ttc and -Bold.ttc, as Debian's fonts-noto-cjk has them.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from bullscows_qt.text.languages import Language
from data.build_translations import forms, read

ROOT = Path(__file__).resolve().parents[2]
FONTS = ROOT / "resources" / "fonts"
NOTO = Path("/usr/share/fonts/opentype/noto")
SIMPLIFIED = 2
"""This is the font's place in the collection."""
LANGUAGE = Language.CHINESE
MARKS = "，。、：；！？（）【】《》「」『』～％\u3000"


def common_characters() -> str:
    """Return level 1 of GB 2312: 3,755 characters, for dates, Qt's own texts and most names."""
    pairs = (bytes((row, cell)) for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFF))
    return "".join(pair.decode("gb2312", "ignore") for pair in pairs)


def catalogue_characters() -> str:
    return "".join(form for message in read(LANGUAGE) if message.id for form in forms(message))


def build(folder: Path, weight: str, characters: str) -> Path:
    inter = TTFont(FONTS / f"Inter-{weight}.otf")
    source = folder / f"NotoSansCJK-{weight}.ttc"
    font = TTFont(source, fontNumber=SIMPLIFIED, recalcTimestamp=False)
    options = subset.Options(layout_features=[], hinting=False, name_IDs=[0, 1, 2, 3, 4, 5, 6, 13])
    options.drop_tables += ["BASE", "GPOS", "GSUB", "VORG", "vhea", "vmtx"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=set(map(ord, characters)) - set(inter.getBestCmap()))
    cutter.subset(font)
    _match_lines(font, inter)
    _rename(font, weight)
    path = FONTS / f"{LANGUAGE.font}-{weight}.otf"
    font.save(path)
    return path


def _match_lines(font: TTFont, inter: TTFont) -> None:
    """Noto's lines are a fifth taller than Inter's, which every layout is measured by."""
    scale = font["head"].unitsPerEm / inter["head"].unitsPerEm
    up, down = round(inter["hhea"].ascent * scale), round(inter["hhea"].descent * scale)
    font["hhea"].ascent = font["OS/2"].sTypoAscender = font["OS/2"].usWinAscent = up
    font["hhea"].descent = font["OS/2"].sTypoDescender = down
    font["OS/2"].usWinDescent = -down


def _rename(font: TTFont, weight: str) -> None:
    """Under Noto's name it would hide a whole Noto that the system has."""
    full = f"{LANGUAGE.font}-{weight}"
    names = {1: LANGUAGE.font, 2: weight, 3: full, 4: full, 6: full}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    outlines = font["CFF "].cff
    outlines.fontNames = [full]
    outlines.topDictIndex[0].FamilyName, outlines.topDictIndex[0].FullName = LANGUAGE.font, full


def main(folder: Path) -> None:
    characters = MARKS + LANGUAGE.own_name + catalogue_characters() + common_characters()
    for weight in ("Regular", "Bold"):
        path = build(folder, weight, characters)
        print(f"{path.name}: {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]) if sys.argv[1:] else NOTO)
    except FileNotFoundError as error:
        sys.exit(f"{error.filename} is missing. Is Debian's fonts-noto-cjk installed?")
