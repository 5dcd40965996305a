import base64
import io
import re
from pathlib import Path

import pytest
from checkout import ROOT
from paper import Pdf
from PIL import Image

import kitgen
from kitgen.render.art import portraits
from kitgen.render.art.portraits import read_look


def publish(project, *sessions, formats=("html",)):
    for number, text in enumerate(sessions, 1):
        project.write(f"trial/session-{number:02}.md", text)
    kitgen.write_up("trial", formats=formats, game="left-coast")
    return Path("output/trial")


def portraits_on(page):
    found = re.findall(r'<img src="data:[^,]*,([^"]*)" alt="A portrait of ([^"]*)"', page.read_text("utf-8"))
    return {name: base64.b64decode(data) for data, name in found}


@pytest.fixture
def photo(project):
    """As a phone saves it: large, lying on its side, and saying who took it. Upright, its top is red."""
    image, exif, saved = Image.new("RGB", (4000, 3000), "blue"), Image.Exif(), io.BytesIO()
    image.paste("red", (0, 0, 2000, 3000))
    exif.update({0x0112: 6, 0x010F: "Snoopcam"})
    image.save(saved, "JPEG", exif=exif, comment="Snoopcam")
    project.write("trial/our table.jpg", saved.getvalue())


def test_a_phone_photo_is_upright_small_and_anonymous(project, photo):
    folder = publish(project, "![Our table](our%20table.jpg)", formats=("pdf", "html", "md"))
    [beside] = folder.glob("pictures/*.jpg")
    image = Image.open(beside)
    assert image.size == (1200, 1600)
    assert image.getpixel((600, 100))[0] > 200 > image.getpixel((600, 1500))[0]
    assert not image.getexif()
    assert b"Snoopcam" not in beside.read_bytes() + (folder / "session-01.pdf").read_bytes()
    assert base64.b64encode(beside.read_bytes()) in (folder / "session-01.html").read_bytes()
    left, top, right, bottom = Pdf(folder / "session-01.pdf").patch((0, 0, 255), page=1)
    assert (right - left) / (bottom - top) == pytest.approx(1.5, abs=0.05)


@pytest.mark.parametrize("line", ["![A](gone.jpg)", "/author Vern | picture: gone.jpg", "![A](notes.png)"])
def test_a_missing_or_damaged_picture_is_located(project, line):
    project.write("trial/notes.png", "not a picture")
    with pytest.raises(kitgen.InputError) as refused:
        publish(project, f"Fog.\n\n{line}")
    [problem] = refused.value.problems
    assert re.search(r'session-01\.md:3: error: .*"(gone\.jpg|notes\.png)"', str(problem))
    assert not Path("output").exists()


def test_a_portrait_outlasts_a_rename_and_can_be_steered_or_replaced(project, photo):
    folder = publish(
        project,
        "/author Vern Dace\n/author Lois Quill\n/author Amos Reed",
        "/rename Vern: Vic Stone\n/author Lois | look: grey hair, glasses\n/author Amos | picture: our table.jpg",
        "A week goes by.",
    )
    before, after = (portraits_on(folder / f"session-0{number}.html") for number in (1, 3))
    assert len(set(before.values())) == 3
    assert after["Vic Stone"] == before["Vern Dace"]
    assert b"#d9d5d2" in after["Lois Quill"]
    assert b"#d9d5d2" not in before["Lois Quill"]
    assert Image.open(io.BytesIO(after["Amos Reed"])).size == (480, 480)


def test_chance_gives_only_ordinary_faces():
    faces = [portraits._choose(f"Person {number}", []) for number in range(500)]
    assert {face["expression"] for face in faces} <= {"calm", "smile", "cute", "driven", "contempt", "serious"}
    assert {face["accessories"] for face in faces} <= {"-", "glasses", "glasses3"}
    assert len({tuple(face.values()) for face in faces}) > 400


def test_the_manual_lists_every_look():
    manual = (ROOT / "docs/write-ups.md").read_text("utf-8")
    assert [look for look in portraits.known_looks() if f"`{look}`" not in manual] == []


@pytest.mark.parametrize(
    ("typed", "look"), [("blonde", "blond hair"), ("blond hair", "blond hair"), ("redhead", "red hair")]
)
def test_a_hair_colour_can_be_one_word(typed, look):
    assert read_look(typed) == ([look], [])
