"""Puts off an import that would slow the start. This is the only way in which that is done."""

import linecache
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any


class OnFirstUse:
    """This stands for a module, and imports it when one of its names is first asked for.

    The real import goes beside it, where the type checker, import-linter and PyInstaller see it::

        if TYPE_CHECKING:
            from . import daily_page
        else:
            daily_page = OnFirstUse(".daily_page", __package__)
    """

    def __init__(self, module: str, package: str | None = None) -> None:
        self._address = module, package

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):  # Python's own tools ask such things of every global.
            raise AttributeError(name)
        return getattr(_load(*self._address), name)


@cache
def _load(module: str, package: str | None) -> ModuleType:
    loaded = import_module(module, package)
    # PySide reads the source of every import after its own. Kept, those would fill 11 MB.
    linecache.clearcache()
    return loaded
