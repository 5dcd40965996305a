"""Keep the code that Jinja compiles from each template."""

import marshal
from collections.abc import Callable
from pathlib import Path
from types import CodeType
from typing import Any, ClassVar

import jinja2
from jinja2.bccache import Bucket

from kitgen.base.bundled import TEMPLATES
from kitgen.base.cache import store


class CompiledTemplates(jinja2.BytecodeCache):
    """Each template is compiled once a process, however many components use it.

    If `is_cached`, the bundled ones are kept in the cache too. A user's own never are, as they could hold a secret.
    """

    _code: ClassVar[dict[object, tuple[str, CodeType | None]]] = {}

    def __init__(self, finalize: Callable[[Any], Any] | None, *, is_cached: bool) -> None:
        self._finalize, self._is_cached = finalize, is_cached
        self._to_cache: set[str] = set()

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        key = super().get_cache_key(name, filename)
        if self._is_cached and filename and Path(filename).is_relative_to(TEMPLATES):
            self._to_cache.add(key)
        return key

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._code.get((bucket.key, self._finalize), ("", None))
        if checksum == bucket.checksum:
            bucket.code = code
        elif bucket.key in self._to_cache and (kept := store.load(self._key_for(bucket))):
            bucket.code = marshal.loads(kept)
            self._code[bucket.key, self._finalize] = bucket.checksum, bucket.code

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, self._finalize] = bucket.checksum, bucket.code
        if bucket.key in self._to_cache:
            store.save(self._key_for(bucket), marshal.dumps(bucket.code))

    def _key_for(self, bucket: Bucket) -> str:
        finalize = f"{self._finalize.__module__}.{self._finalize.__qualname__}" if self._finalize else ""
        return store.key_for("template", bucket.key, bucket.checksum, finalize)
