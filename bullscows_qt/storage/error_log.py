"""A short record of unexpected errors is kept beside the saved games."""

import logging
import platform
import traceback
from contextlib import closing, suppress
from logging.handlers import RotatingFileHandler

from .. import APP_NAME, __version__
from .paths import data_folder

_LARGEST = 200_000


def log_error(error: BaseException) -> str:
    """Return the details, for a bug report. They are written down too, if the disk allows."""
    system = f"{APP_NAME} {__version__}, Python {platform.python_version()}, {platform.platform()}"
    details = f"{system}\n{''.join(traceback.format_exception(error))}"
    path = data_folder() / "errors.log"
    with suppress(OSError), closing(RotatingFileHandler(path, "a", _LARGEST, 1, "utf-8")) as log:
        log.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        log.emit(logging.makeLogRecord({"msg": details}))
    return details
