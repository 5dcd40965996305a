"""Loading WeasyPrint, which takes half a second, and so is put off until there is something to lay out."""

import gc
import io
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from functools import cache
from types import ModuleType

from kitgen.base.processes.sharing import head_start
from kitgen.render.layout.engine import libraries


@cache
def layout_module() -> ModuleType:
    """Import `typesetting`, and WeasyPrint with it. Raises MissingLibraryError if Pango cannot be loaded."""
    try:
        # WeasyPrint prints advice of its own when it fails.
        with libraries.findable(), redirect_stdout(io.StringIO()):
            from kitgen.render.layout import typesetting
    except OSError:
        raise libraries.MissingLibraryError(libraries.advice()) from None
    return typesetting


def preloading(jobs: int) -> AbstractContextManager[None]:
    """Have a second process, if there is to be one, load WeasyPrint while this one reads the input."""
    return head_start(_preload) if jobs > 1 else nullcontext()


def _preload() -> None:
    gc.disable()
    layout_module()
    from kitgen.render.layout.engine.stylesheets import bundled_font_set

    bundled_font_set()
    gc.freeze()
    gc.enable()
