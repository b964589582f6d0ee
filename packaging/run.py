"""Run one of the scripts in the folders beside this file.

usage: python packaging/run.py FOLDER.SCRIPT [ARGUMENTS]
For example: uv run packaging/run.py data.build_words --check
"""

# Python puts this file's folder on the import path, which lets the scripts import each other.
# `python -m packaging.…` cannot be used, because `packaging` is also a library on PyPI.

import runpy
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent


def scripts() -> list[str]:
    """Return the names of the modules that can be run, such as `data.build_words`."""
    return [
        f"{path.parent.name}.{path.stem}"
        for path in sorted(HERE.glob("*/*.py"))
        if 'if __name__ == "__main__":' in path.read_text(encoding="utf-8")
    ]


def main() -> int:
    name = sys.argv.pop(1) if sys.argv[1:] else ""
    if name in scripts():
        runpy.run_module(name, run_name="__main__", alter_sys=True)
        return 0
    asked_for_help = name in ("-h", "--help")
    print(__doc__, *scripts(), sep="\n  ", file=sys.stdout if asked_for_help else sys.stderr)
    return 0 if asked_for_help else 2


if __name__ == "__main__":
    sys.exit(main())
