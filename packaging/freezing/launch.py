"""The stand-alone program starts here, as the window or the command line, by the name it has."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if Path(sys.argv[0]).stem.lower() == "bullscows-cli":
        from bullscows_qt.cli import main as run_command

        sys.exit(run_command())
    from bullscows_qt.app import main

    sys.exit(main())
