"""The work that a write-up saves, or shares out, changes nothing in it."""

import io
import shutil

import pytest
from PIL import Image

import kitgen
from kitgen.render.pictures.encoding import as_it_is, encoded

EVERY_FORMAT = ("pdf", "html", "md")


def jpeg(size=(1800, 1200), mode="RGB", turn=1, **options):
    exif = Image.Exif()
    exif.update({0x0112: turn, 0x010F: "Snoopcam"})
    image = Image.radial_gradient("L").resize(size).convert(mode)
    return encoded(image, "JPEG", exif=exif, comment="Snoopcam", **options)


def files_in(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.mark.parametrize("progressive", [False, True])
def test_a_modest_photo_keeps_its_pixels_and_loses_its_metadata(notes, progressive):
    photo = jpeg(progressive=progressive)
    notes.publish({"Session 1.md": "![[mill.jpg]]", "mill.jpg": photo + b"Snoopcam"})
    [beside] = notes.folder.glob("pictures/*.jpg")
    assert Image.open(beside).tobytes() == Image.open(io.BytesIO(photo)).tobytes()
    assert (notes.folder / "images" / beside.name).exists()
    assert not any(b"Snoopcam" in content for content in files_in(notes.folder).values())


UNFIT = {
    "large": lambda: jpeg((2100, 100)),
    "heavy": lambda: jpeg() + bytes(750_000),
    "turned": lambda: jpeg(turn=6),
    "cmyk": lambda: jpeg(mode="CMYK"),
    "arithmetic": lambda: jpeg().replace(b"\xff\xc0", b"\xff\xc9"),
    "cut short": lambda: jpeg()[:-2000],
    "run into another": lambda: jpeg()[:-2000] + b"\xff\xd8" + jpeg()[-2000:],
}


@pytest.mark.parametrize("kind", UNFIT)
def test_no_other_photo_is_published_as_it_is(tmp_path, kind):
    (tmp_path / "mill.jpg").write_bytes(UNFIT[kind]())
    assert as_it_is(tmp_path / "mill.jpg") is None


def test_a_passage_that_every_format_shows_has_links_only_on_the_web(notes):
    notes.publish("We met [[Orla]] at the mill.", formats=EVERY_FORMAT)
    assert 'href="world/orla.html"' in notes.page().partition('class="story')[2]
    assert "We met Orla at the mill." in (notes.folder / "session-01.md").read_text("utf-8")


def test_a_new_title_reaches_the_foot_of_a_pdf_that_was_cached(notes):
    notes.publish({"Session 1.md": "# Fog\n\nWe slept.", "campaign.yaml": "title: Reeds"}, formats=["pdf"])
    cached = files_in(notes.publish({"campaign.yaml": "title: Rushes"}, formats=["pdf"]).folder)
    shutil.rmtree(notes.folder)
    assert cached == files_in(notes.publish(formats=["pdf"], cache=False).folder)


@pytest.mark.slow
def test_a_second_process_changes_no_file(notes):
    notes.write({"Session 1.md": "We met [[Orla]].\n\n![[mill.jpg]]", "Session 2.md": "Rain.", "mill.jpg": jpeg()})
    alone = files_in(notes.publish(formats=EVERY_FORMAT, jobs=1, cache=False).folder)
    shutil.rmtree(notes.folder)
    assert alone == files_in(notes.publish(formats=EVERY_FORMAT, jobs=2, cache=False).folder)


def test_a_web_page_that_fails_during_layout_stops_the_write_up(notes):
    notes.write({"templates/web-index.html.j2": "{{ nonsense }}"})
    with pytest.raises(kitgen.InputError, match="nonsense"):
        notes.publish("We slept.", formats=EVERY_FORMAT, jobs=2)
    assert not notes.folder.exists()
