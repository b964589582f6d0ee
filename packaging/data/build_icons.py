"""This paints the icon, the bull and the cow on a green tile, into resources/icons/."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter, QPainterPath
from PySide6.QtSvg import QSvgRenderer

RESOURCES = Path(__file__).resolve().parents[2] / "resources"
FOLDER = RESOURCES / "icons"
GREEN, GRASS = "#2C6E4F", "#BFDBA8"
ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
# macOS expects a tile to fill about four fifths of its canvas.
MACOS_MARGIN = 0.1
# Each animal's left, top and side, in sixteenths of the tile, from back to front.
PAIR = {"bull": (0.5, 0.7, 9.8), "cow": (6.2, 6.0, 9.4)}
# Two faces blur together below this many pixels, so the bull stands alone.
SMALLEST_PAIR = 25
ALONE = {"bull": (0, 0.3, 16)}


def paint(size: int, margin: float = 0) -> QImage:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(size * margin, size * margin)
    side = size * (1 - 2 * margin)
    painter.scale(side / 16, side / 16)
    paired = side >= SMALLEST_PAIR

    tile = QPainterPath()
    tile.addRoundedRect(QRectF(0, 0, 16, 16), 3.5, 3.5)
    painter.fillPath(tile, QColor(GREEN))
    if paired:  # Alone, the bull needs the dark green behind his pale horns.
        pen = QPainterPath()
        pen.addEllipse(QRectF(1.4, 1.4, 13.2, 13.2))
        painter.fillPath(pen, QColor(GRASS))

    for animal, (left, top, width) in (PAIR if paired else ALONE).items():
        drawing = QSvgRenderer(str(RESOURCES / "art" / f"{animal}.svg"))
        if not drawing.isValid():
            raise OSError(f"The {animal} cannot be read.")
        drawing.render(painter, QRectF(left, top, width, width))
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
    files = {".png": png(paint(256)), "-16.png": png(paint(16)), ".ico": ico(), ".icns": icns()}
    for ending, content in files.items():
        (FOLDER / f"bullscows{ending}").write_bytes(content)


if __name__ == "__main__":
    main()
