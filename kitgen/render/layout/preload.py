"""Loading WeasyPrint, which takes half a second, and so is put off until there is something to lay out."""

import gc
import io
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from functools import cache
from types import ModuleType

from kitgen.base.bundled import BASE_STYLES, TEMPLATES
from kitgen.base.geometry.sizes import Size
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
    from kitgen.base.reading.text import read_text
    from kitgen.render.layout.faces import Face, Frame, Stylesheet

    gc.disable()
    # The first face loads the fonts, and much that WeasyPrint puts off until it is needed.
    frame = Frame(
        Size(10, 10),
        styles=(Stylesheet(BASE_STYLES, read_text(BASE_STYLES)),),
        folders=(TEMPLATES,),
        readable=(),
        notes_edges=True,
    )
    layout_module().draw_batch([Face('Aa <svg width="9" height="9"><path d="M0 0h9v9z" fill="#123456"/></svg>', frame)])
    gc.freeze()
    gc.enable()
