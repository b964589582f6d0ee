"""Finds text that is clipped, or that lies over other text."""

from itertools import combinations, pairwise

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, QTextBoundaryFinder
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QWidget,
)

from bullscows_qt.qt.board.advice_card import AdviceCard
from bullscows_qt.qt.board.offer_button import OfferButton


def faults(window, monkeypatch):
    """Both in Qt's own widgets and in the text that the game paints itself."""
    for _ in range(4):  # A change of size climbs the layouts one level at a time.
        QApplication.processEvents()
    widgets = [w for w in window.findChildren(QWidget) if w.isVisible() and w.window() is window]
    controls = [
        w for w in widgets if isinstance(w, QLabel | QAbstractButton | QComboBox | QLineEdit)
    ]
    found = [f"clipped: {_name(w)}" for w in controls if _too_small(w) or _cut_off(w)]
    for header in (w for w in widgets if isinstance(w, QHeaderView)):
        found += [f"clipped: {heading}" for heading in _clipped_headings(header)]
    for offer in (
        w for w in widgets if isinstance(w, OfferButton) and isinstance(w.parent(), AdviceCard)
    ):
        if offer.visibleRegion().boundingRect() != offer.rect():
            found.append(f"out of view: {offer.text()}")
    least = QApplication.font().pointSizeF() * 0.8
    found += [f"tiny: {_name(w)}" for w in controls if w.font().pointSizeF() < least]
    for (one, here), (other, there) in combinations(
        [(w, _on_show(w, window)) for w in controls], 2
    ):
        if here.intersects(there) and not (one.isAncestorOf(other) or other.isAncestorOf(one)):
            found.append(f"overlap: {_name(one)} and {_name(other)}")
    return found + _painted_faults(window, monkeypatch)


def _name(widget):
    return (hasattr(widget, "text") and widget.text()) or widget.accessibleName()


def _unbreakable(text):
    """Chinese has no spaces, but can be broken almost anywhere."""
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Line, text)
    ends = [0, *iter(finder.toNextBoundary, -1)]
    return [text[start:end].strip() for start, end in pairwise(ends)]


def _too_small(widget):
    if isinstance(widget, QLabel) and widget.text():
        if widget.wordWrap():
            longest = max(map(widget.fontMetrics().horizontalAdvance, _unbreakable(widget.text())))
            return (
                widget.heightForWidth(widget.width()) > widget.height() or longest > widget.width()
            )
        size = widget.fontMetrics().size(Qt.TextShowMnemonic, widget.text())
        wide = size.width() > widget.contentsRect().width() + 1
        return wide or widget.fontMetrics().height() > widget.height()
    if isinstance(widget, QPushButton):
        needed = widget.minimumSizeHint()
        return needed.width() > widget.width() + 2 or needed.height() > widget.height() + 2
    if isinstance(widget, QComboBox):
        return widget.fontMetrics().horizontalAdvance(widget.currentText()) > widget.width() - 40
    return False


def _clipped_headings(header):
    return [
        header.model().headerData(section, header.orientation())
        for section in range(header.count())
        if 0 < header.sectionSize(section) < header.sectionSizeHint(section)
    ]


def _cut_off(widget):
    """By any of its parents. Above or below a scrolled area is not cut off, but beside it is."""
    box, scrolls = QRect(widget.rect()), False
    while not widget.isWindow():
        box.translate(widget.pos())
        widget = widget.parentWidget()
        scrolls = scrolls or isinstance(widget.parentWidget(), QScrollArea)
        across = box.left() < -1 or box.right() > widget.width()
        if across or (not scrolls and (box.top() < -1 or box.bottom() > widget.height())):
            return True
    return False


def _on_show(widget, window):
    box = widget.visibleRegion().boundingRect().translated(widget.mapTo(window, QPoint()))
    return box.adjusted(1, 1, -1, -1) if box.width() > 2 and box.height() > 2 else QRect()


def _painted_faults(window, monkeypatch):
    real, drawn, found = QPainter.drawText, [], []

    def watch(painter, box, flags, text):
        real(painter, box, flags, text)
        needed = painter.boundingRect(QRectF(box), flags | Qt.TextDontClip, text)
        # The line box of a single character is taller than its ink.
        slack = needed.height() * 0.2 if len(text) == 1 else 1.5
        if text and (needed.width() > box.width() + 1.5 or needed.height() > box.height() + slack):
            found.append(f"clipped: {text!r}")
        if text and isinstance(device := painter.device(), QWidget):
            place = painter.worldTransform().mapRect(needed).adjusted(1, 3, -1, -3)
            scrolled = isinstance(device.parentWidget(), QAbstractScrollArea)
            if not scrolled and (place.left() < 0 or place.right() > device.width()):
                found.append(f"clipped: {text!r}")
            drawn.append((device, place, text))

    with monkeypatch.context() as patch:
        patch.setattr(QPainter, "drawText", watch)
        window.grab()
    for (one, here, text), (other, there, more) in combinations(drawn, 2):
        if one is other and here.intersects(there):
            found.append(f"overlap: {text!r} and {more!r}")
    return found
