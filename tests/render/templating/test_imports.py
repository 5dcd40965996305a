"""What a template imports, and what the sandbox lets it reach."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from kitgen.base.bundled import TEMPLATES
from kitgen.base.cache import store
from kitgen.base.cache.folder import cache_folder
from kitgen.base.problems import InputError
from kitgen.render.templating.compiling import CompiledTemplates
from kitgen.render.templating.templates import Templates

SAY = '{% import "kitgen/write-up/sentences.html.j2" as say with context %}'


def render(folder, source, **context):
    (folder / "page.j2").write_text(source, encoding="utf-8")
    return Templates([folder], [folder, TEMPLATES]).render(folder / "page.j2", context)


def test_a_bundled_import_that_is_not_used_is_not_run(tmp_path):
    # With no colours set, this one would fail.
    assert render(tmp_path, '{% import "kitgen/any/theme-plain.html.j2" as look with context %}Fog.') == "Fog."


def test_a_bundled_import_sees_the_variables_as_they_were_at_the_import(tmp_path):
    source = SAY + "{% set in_words = none %}{{ say.day('monday') }}"
    assert render(tmp_path, source, in_words=str.upper) == "MONDAY"


def test_a_users_import_is_run_even_if_it_is_not_used(tmp_path):
    (tmp_path / "checks.j2").write_text('{{ refuse(9, "too dear") }}', encoding="utf-8")
    with pytest.raises(InputError, match="too dear"):
        render(tmp_path, '{% import "checks.j2" as checks with context %}')


def test_the_workings_of_an_import_are_out_of_reach(tmp_path):
    with pytest.raises(InputError, match="may not do this"):
        render(tmp_path, SAY + "{{ say._make() }}")


def test_an_attribute_that_was_safe_is_refused_once_it_holds_a_path(tmp_path):
    things = [SimpleNamespace(file="a name"), SimpleNamespace(file=Path("a path"))]
    with pytest.raises(InputError, match="may not do this"):
        render(tmp_path, "{% for thing in things %}{{ thing.file }}{% endfor %}", things=things)


def test_only_a_bundled_template_is_compiled_from_the_cache(project, monkeypatch):
    def render_in_a_new_process():
        monkeypatch.setattr(CompiledTemplates, "_code", {})
        return Templates([page.parent], [page.parent, TEMPLATES], is_cached=True).render(page, {"in_words": str.upper})

    page = Path("page.j2").absolute()
    page.write_text(SAY + "Xyzzy {{ say.day('monday') }}", encoding="utf-8")
    assert render_in_a_new_process() == "Xyzzy MONDAY"
    [entry] = cache_folder().iterdir()
    assert b"Xyzzy" not in entry.read_bytes()
    monkeypatch.setattr(store, "save", None)
    assert render_in_a_new_process() == "Xyzzy MONDAY"
