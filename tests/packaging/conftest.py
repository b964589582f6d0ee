"""Lets these tests import the folders of packaging/, which must not be a package itself."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "packaging"))
