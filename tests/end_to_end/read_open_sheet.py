"""Prints as JSON each cell of the sheet that Calc has open. It needs LibreOffice's own Python."""

import importlib
import json
import sys
from typing import Any


def described(cell: Any) -> list[object]:
    """What it shows, and the text or the number that it holds."""
    holds = cell.getDataArray()[0][0]
    return [cell.getString(), f"error {cell.getError()}" if cell.getError() else holds]


def main(pipe: str) -> None:
    # By name, because mypy cannot find it in .venv.
    context = importlib.import_module("uno").getComponentContext()
    resolver = context.ServiceManager.createInstance("com.sun.star.bridge.UnoUrlResolver")
    office = resolver.resolve(f"uno:pipe,name={pipe};urp;StarOffice.ServiceManager")
    document = office.createInstance("com.sun.star.frame.Desktop").getCurrentComponent()
    sheet = document.Sheets[0]
    cursor = sheet.createCursor()
    cursor.gotoEndOfUsedArea(False)
    end = cursor.RangeAddress
    cells = [
        [described(sheet.getCellByPosition(column, row)) for column in range(end.EndColumn + 1)]
        for row in range(end.EndRow + 1)
    ]
    print(json.dumps(cells))


if __name__ == "__main__":
    main(sys.argv[1])
