"""The stand-alone program starts here."""

import sys

from bullscows_qt.app import main

if __name__ == "__main__":
    sys.exit(main())
