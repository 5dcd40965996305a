"""A bundled template that is imported "with context" is run only once something in it is used.

Jinja runs such an import again for every page, with all that it imports in turn, and a page uses few of them.
"""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import jinja2
from jinja2.environment import TemplateModule

from kitgen.base.bundled import TEMPLATES


class _LazyModule(TemplateModule):
    """Stands for the module that `make` gives. The sandbox lets no template reach a name that starts with `_`."""

    def __init__(self, name: str | None, make: Callable[[], TemplateModule]) -> None:
        self.__name__, self._make = name, make

    def __getattr__(self, name: str) -> Any:
        if "_make" not in vars(self):
            raise AttributeError(name)
        vars(self).update(vars(self._make()))
        del self._make
        return getattr(self, name)


class LazilyImported(jinja2.Template):
    """A user's own template is always run, since it may be imported just for the checks that it makes."""

    @cached_property
    def _is_bundled(self) -> bool:
        return Path(self.filename or "").is_relative_to(TEMPLATES)

    def make_module(
        self, vars: dict[str, Any] | None = None, shared: bool = False, locals: Mapping[str, Any] | None = None
    ) -> TemplateModule:
        if not (shared and self._is_bundled):
            return super().make_module(vars, shared, locals)
        # The variables are copied, so that it sees them as they were at the import.
        return _LazyModule(self.name, partial(super().make_module, dict(vars or {}), shared, locals))
