"""Paints the icon, a score of two bulls and two cows, into resources/icons/."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter, QPainterPath

FOLDER = Path(__file__).resolve().parents[2] / "resources" / "icons"
ACCENT = "#2457C5"
ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
# macOS expects a tile to fill about four fifths of its canvas.
MACOS_MARGIN = 0.1


def paint(size: int, margin: float = 0) -> QImage:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(size * margin, size * margin)
    # Drawn on a 16-unit grid, so that every edge meets a whole pixel at the smallest size.
    unit = size * (1 - 2 * margin) / 16
    painter.scale(unit, unit)

    tile = QPainterPath()
    tile.addRoundedRect(QRectF(0, 0, 16, 16), 3.5, 3.5)
    painter.fillPath(tile, QColor(ACCENT))

    marks = QPainterPath()
    for x, y, is_cow in ((2, 2, False), (9, 2, True), (2, 9, True), (9, 9, False)):
        mark = QRectF(x, y, 5, 5)
        marks.addEllipse(mark)
        if is_cow:
            marks.addEllipse(mark.adjusted(1.1, 1.1, -1.1, -1.1))
    painter.fillPath(marks, QColor("white"))
    painter.end()
    return image


def png(image: QImage) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png")
    if not writer.write(image):
        raise OSError(writer.errorString())
    return bytes(buffer.data().data())


# Qt writes only one size to an .ico or .icns file; both are simple containers of PNGs.
def ico() -> bytes:
    pictures = [png(paint(size)) for size in ICO_SIZES]
    directory = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for size, picture in zip(ICO_SIZES, pictures, strict=True):
        side = size % 256  # The format writes 256 as 0.
        directory += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)


def icns() -> bytes:
    def chunk(tag: bytes, body: bytes) -> bytes:
        return struct.pack(">4sI", tag, 8 + len(body)) + body

    pictures = (chunk(tag, png(paint(size, MACOS_MARGIN))) for tag, size in ICNS_SIZES.items())
    return chunk(b"icns", b"".join(pictures))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for suffix, content in (("png", png(paint(256))), ("ico", ico()), ("icns", icns())):
        (FOLDER / f"bullscows.{suffix}").write_bytes(content)


if __name__ == "__main__":
    main()
