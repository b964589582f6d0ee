"""The farm is drawn once, by day, in `resources/art/farm`. Each theme recolours those drawings.

A group in a drawing may have a class, which says when it shows: `day`, `night`, `finished`,
`unfinished`, or `detail` for what high contrast leaves out.
"""

from functools import cache
from xml.etree import ElementTree

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from bullscows_qt.qt.kit.theme import LIGHT, Theme, theme
from bullscows_qt.resources import resource

_NIGHT = "#0E1A26"
_DUSK = {"": 0.42, "field": 0.78, "finished": 0.15, "night": 0.0}
"""So much of the night is mixed into a colour. What the player has earned stays bright."""


def ground_colour(by_day: str, dusk: float = _DUSK["field"]) -> str:
    """Return the colour that this one has in the theme in use."""
    if theme() is LIGHT:
        return by_day
    if theme().outlined:
        return theme().window
    day, night = QColor(by_day), QColor(_NIGHT)
    parts = (QColor.red, QColor.green, QColor.blue)
    return QColor(*(round(part(day) * (1 - dusk) + part(night) * dusk) for part in parts)).name()


def paint_field(painter: QPainter, box: QRectF, number: int) -> None:
    """The hills stretch to fill the box."""
    _drawing(f"field-{number}", theme(), False).render(painter, box)


def paint_scenery(painter: QPainter, box: QRectF, name: str, finished: bool = False) -> None:
    """Paint a drawing as large as fits, standing in the middle of the box's foot."""
    drawing = _drawing(name, theme(), finished)
    size = drawing.viewBoxF().size().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
    left, top = box.center().x() - size.width() / 2, box.bottom() - size.height()
    drawing.render(painter, QRectF(left, top, size.width(), size.height()))


@cache
def _drawing(name: str, colours: Theme, finished: bool) -> QSvgRenderer:
    left_out = {"unfinished" if finished else "finished", "night" if colours is LIGHT else "day"}
    if colours.outlined:
        left_out.add("detail")

    def recolour(group: ElementTree.Element, part: str) -> None:
        for shape in list(group):
            if shape.get("class") in left_out:
                group.remove(shape)
                continue
            for paint in ("fill", "stroke"):
                if (colour := shape.get(paint, "none")) != "none":
                    shape.set(paint, ground_colour(colour, _DUSK[part]))
            if colours.outlined and "fill" in shape.attrib:
                inks = {"finished": colours.accent, "field": colours.window}
                shape.set("stroke", inks.get(part, colours.line))
                shape.set("stroke-width", "2")
            inner = shape.get("class", part)
            recolour(shape, inner if inner in _DUSK else part)

    svg = ElementTree.fromstring(resource("art", "farm", f"{name}.svg").read_bytes())
    recolour(svg, "field" if name.startswith("field") else "")
    return QSvgRenderer(ElementTree.tostring(svg))
