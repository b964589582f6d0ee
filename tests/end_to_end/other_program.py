"""This stands for a chat program: it takes the keyboard, and on any key it opens its link.

Qt asks the compositor for an activation token, and starts the program in $BROWSER with it.
"""

import sys

from PySide6.QtGui import QDesktopServices, QKeyEvent
from PySide6.QtWidgets import QApplication, QLabel


class Chat(QLabel):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.text():
            QDesktopServices.openUrl(self.text())


def main() -> int:
    app = QApplication(["chat"])
    window = Chat("".join(sys.argv[1:]))
    window.show()
    return app.exec()


if __name__ == "__main__":
    sys.exit(main())
