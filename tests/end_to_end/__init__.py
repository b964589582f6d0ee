"""These checks use the built program, its downloads and its installs as a player would.

Each is a script, which pytest does not collect: `python -m tests.end_to_end.NAME`.
"""

import sys
from pathlib import Path

# The checks read the build's own settings, and packaging/ must not be a package itself.
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "packaging"))

# Nothing listens there. Without it, a program that a check starts would use the public relay.
DEAD_RELAY = {"BULLSCOWS_RELAY": "ws://127.0.0.1:9/v1"}
