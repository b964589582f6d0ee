"""Ask each program on the accessibility bus for all its texts. This needs Orca's own Python."""

import importlib
from typing import Any


def read(node: Any) -> None:
    print(node.name, node.description)
    if "Text" in node.get_interfaces():
        print(node.queryText().getText(0, -1))
    for child in filter(None, node):
        read(child)


if __name__ == "__main__":
    # By name, because mypy cannot find it in .venv.
    read(importlib.import_module("pyatspi").Registry.getDesktop(0))
