import io
import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import kitgen
from kitgen.base.cache import store
from kitgen.base.geometry.sizes import Size
from kitgen.render.fonts.bundled import bundled_fonts
from kitgen.render.layout import batches
from kitgen.render.layout import typesetting as layout
from kitgen.render.layout.faces import Face, Frame

FRONT = """
<div style="margin: 6mm">{% include "part.j2" %} {{ card.name }}
<img src="art.png" style="width: 1in"> {{ ":coin:" | markup }}</div>
"""
LOG = "/author Vern K. Dace | player: Ana | gm: Ben | family: 2 | nutty: 4 | weird: 6 | money: 2\n"


def picture(colour):
    Image.new("RGB", (40, 40), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def icon(shape):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{shape}</svg>'


def font(family):
    return next(font.path for font in bundled_fonts() if font.family == family).read_bytes()


@pytest.fixture
def laid_out(monkeypatch):
    faces, draw = [], layout.draw_batch
    monkeypatch.setattr(layout, "draw_batch", lambda batch, **more: faces.extend(batch) or draw(batch, **more))
    return faces


@pytest.fixture
def kit(project):
    css = '@import "more.css"; @font-face { font-family: Own; src: url(own.ttf) } div { font-family: Own }'
    project.deck("- name: Pilot", front=FRONT, css=css)
    project.write("trial/part.j2", "Captain")
    project.write("trial/more.css", "div { color: navy } .low-ink div { color: grey }")
    project.write("trial/art.png", picture("red"))
    project.write("trial/own.ttf", font("Kalam"))
    project.write("trial/icons/coin.svg", icon('<circle cx="4" cy="4" r="4"/>'))
    return project


def built(project, **options):
    return project.build(**options).data, project.warnings


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("cards.yaml", "- name: Pirot"),
        ("front.j2", FRONT.replace("6mm", "7mm")),
        ("part.j2", "Admiral"),
        ("more.css", "div { color: teal }"),
        ("art.png", picture("blue")),
        ("own.ttf", font("Righteous")),
        ("icons/coin.svg", icon('<rect width="9" height="9"/>')),
    ],
    ids=lambda value: str(value)[:14],
)
def test_a_change_to_any_file_is_seen_even_if_its_date_stays(kit, name, content):
    before, status = built(kit, cache=True), (kit.folder / "trial" / name).stat()
    os.utime(kit.write(f"trial/{name}", content), ns=(status.st_atime_ns, status.st_mtime_ns))
    after = built(kit, cache=True)
    assert after[0] != before[0]
    assert after == built(kit)


@pytest.mark.parametrize("options", [{"paper": "letter"}, {"bleed": 2}, {"ink": "low"}])
def test_a_change_of_option_is_seen(kit, options):
    assert built(kit, cache=True) != built(kit, cache=True, **options) == built(kit, **options)


def test_a_repeat_lays_nothing_out_and_keeps_its_warnings(kit, laid_out):
    cold = built(kit, cache=True)
    assert "dpi" in cold[1][0]
    laid_out.clear()
    assert built(kit, cache=True) == cold
    kit.write("trial/notes.txt", "The whole build is no longer a repeat, but its cards are.")
    assert built(kit, cache=True) == cold
    assert laid_out == []
    with pytest.raises(kitgen.InputError):
        kit.build(cache=True, strict=True)


def test_a_new_version_lays_everything_out_again(kit, laid_out, monkeypatch):
    kit.build(cache=True)
    monkeypatch.setattr(store, "_versions", lambda: b"newer")
    kit.build(cache=True)
    assert len(laid_out) == 2


def test_an_inserted_card_costs_only_its_neighbours(project, laid_out):
    cards = [f"- name: Card {number}\n" for number in range(150)]
    project.deck("".join(cards), front='<p style="margin: 9mm">{{ card.name }}').build(cache=True)
    laid_out.clear()
    project.write("trial/cards.yaml", "".join(["- name: Stowaway\n", *cards]))
    cached = built(project, cache=True)
    assert 0 < len(laid_out) < 100
    assert cached == built(project)


@given(st.integers(0, 500), st.text(max_size=5))
def test_one_more_face_moves_few_boundaries(place, text):
    frame = Frame(Size(60, 80), (), (store.cache_folder(),), (store.cache_folder(),))
    faces = [Face(f"<p>Card {number * 7919}", frame) for number in range(500)]
    longer = [*faces[:place], Face(text, frame), *faces[place:]]
    before, after = list(batches._cut(faces)), list(batches._cut(longer))
    assert [face for batch in after for face in batch] == longer
    assert sum(batch not in before for batch in after) <= 4 < len(before)


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: b"", lambda data: data[:99] + data[:98:-1]])
def test_a_damaged_entry_is_rebuilt(kit, laid_out, damage):
    cold = built(kit, cache=True)
    for entry in store.cache_folder().iterdir():
        entry.write_bytes(damage(entry.read_bytes()))
    assert built(kit, cache=True) == cold
    assert len(laid_out) == 2


def test_a_cache_that_cannot_be_written_does_no_harm(kit, monkeypatch):
    monkeypatch.setenv("KITGEN_CACHE", str(kit.write("a-file", "") / "cache"))
    assert built(kit, cache=True) == built(kit)


def test_builds_at_once_do_not_collide(kit):
    command = [sys.executable, "-m", "kitgen", "build", "trial", "--paper", "a4"]
    runs = [subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) for _ in range(2)]
    assert [run.wait() for run in runs] == [0, 0]
    assert kit.pdf().data == kit.build(cache=True).data == kit.build().data


def test_the_entries_used_longest_ago_go_first_and_other_files_stay(project, monkeypatch):
    monkeypatch.setattr(store, "MOST_BYTES", 2500)
    mine = project.write("cache/mine.txt", "x" * 9000)
    for age, name in enumerate("abcd"):
        store.save(name, name * 1000)
        os.utime(store.cache_folder() / f"{name}{store.SUFFIX}", (age, age))
    store.load("a")
    store.prune(since=float("inf"))
    assert [name for name in "abcd" if store.load(name)] == ["a", "d"]
    assert mine.exists()


def test_a_new_session_does_not_lay_out_the_earlier_summaries(project, laid_out):
    project.write("saga/session-01.md", "---\ngame: any\n---\nA pelican lands.")
    kitgen.write_up("saga", formats=["pdf"])
    first = [face.html for face in laid_out if "A pelican lands" in face.html]
    laid_out.clear()
    project.write("saga/session-02.md", "It leaves.")
    kitgen.write_up("saga", formats=["pdf"])
    assert first
    assert any("It leaves" in face.html for face in laid_out)
    assert not any("A pelican lands" in face.html for face in laid_out)


def test_an_edition_with_secrets_is_never_cached(project):
    project.write("saga/session-01.md", f"{LOG}/agenda Vern: To be published.\n/scene wide Vern\nFog.")
    assert kitgen.write_up("saga", formats=["pdf"], spoilers=True).files
    assert not store.cache_folder().exists()


def test_a_process_with_a_head_start_takes_a_lone_batch_and_draws_the_same(kit, laid_out):
    elsewhere = built(kit, jobs=2)
    assert laid_out == []
    assert elsewhere == built(kit)
