"""The public edition's names, pictures and files come only from what it shows. Everyone here is invented."""

import io
import json

import pikepdf
import pytest
from paper import Pdf
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

import kitgen
from kitgen.campaign.model.editions import Edition


def png(colour):
    Image.new("RGB", (40, 30), colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def pdf(*pages):
    canvas = Canvas(data := io.BytesIO())
    canvas.setAuthor("Plugh")
    for words in pages:
        canvas.drawString(72, 720, words)
        canvas.showPage()
    canvas.save()
    return data.getvalue()


def colours(notes):
    return {Image.open(file).convert("RGB").getpixel((0, 0)) for file in notes.folder.glob("images/*")}


def all_words(notes):
    chat = " ".join(file.read_text("utf-8") for file in notes.folder.glob("chat/*"))
    return notes.everything() + chat.casefold() + json.dumps(kitgen.replay("vault").data).casefold()


@pytest.mark.parametrize(
    ("link", "page"),
    [
        ("[[Marta Vell (secretly Xyzzy)|Marta]]", "marta"),
        ("[[Aldric the Xyzzy|Aldric]]", "aldric"),
        ("[[Xyzzy/Aldric#Xyzzy|Aldric's]]", "aldric"),
        ("[Father Anselm](Xyzzy%20Lord.md)", "father-anselm"),
    ],
)
def test_an_entry_is_called_only_what_a_link_shows(notes, link, page):
    notes.publish(f"We met {link} at the mill.")
    assert notes.named("world/*") == [page] and "xyzzy" not in all_words(notes)


@pytest.mark.parametrize("words", ["a stranger", "the Hooded One", "Old Mother Vell"])
def test_other_words_for_someone_do_not_lead_to_their_page(notes, words):
    notes.publish({"Session 1.md": f"We met [[Marta Vell|{words}]].", "Session 2.md": "[[Marta Vell]] bowed."})
    assert "marta" not in notes.page().casefold()
    assert "We met" not in notes.words("world/marta-vell")


def test_two_parts_of_a_notes_name_are_two_people(notes):
    notes.publish("[[Aldric the Traitor|Aldric]] hunts [[Aldric the Traitor|the Traitor]].")
    assert notes.named("world/*") == ["aldric", "the-traitor"]


def test_a_private_notes_alias_joins_no_two_names(notes):
    notes.publish(
        {"Session 1.md": "[[Lord Vane]] fears [[The Mask]].", "Lord Vane.md": "---\naliases: [The Mask]\n---"}
    )
    assert notes.named("world/*") == ["lord-vane", "the-mask"]


def test_a_stranger_has_a_page_once_the_log_says_who_he_is(notes):
    notes.publish({"Session 1.md": "We met [[The Count|a stranger]].", "Session 2.md": "[[The Count]] bowed."})
    assert notes.named("world/*") == ["the-count"]
    notes.publish({"Session 3.md": "/rename stranger: The Count"})
    assert "We met a stranger." in notes.words("world/the-count")


def test_an_entry_takes_the_longer_name_once_that_is_shown(notes):
    notes.publish({"Session 1.md": "[[Orla Finch|Orla]] sang.", "Session 2.md": "/fact Orla Finch: Owes the ferryman"})
    assert notes.named("world/*") == ["orla"]
    assert "Finch" in notes.words("world/orla") and "Orla sang." in notes.words("world/orla")


def test_a_published_note_goes_by_its_title(notes):
    note = "---\npublish: true\n---\n# Aldric\n\nHe keeps bees."
    notes.publish({"Session 1.md": "[[Aldric the Xyzzy|Aldric]] waves.", "Aldric the Xyzzy.md": note})
    assert "bees" in notes.words("world/aldric") and "xyzzy" not in all_words(notes)


def test_two_published_notes_of_one_name_are_two_pages(notes):
    files = {"Dunmere/Tavern.md": "Sour ale.", "Eastwick/Tavern.md": "Sweet cider."}
    notes.publish({"Session 1.md": "[[Dunmere/Tavern]], [[Eastwick/Tavern]].", **files}, pages=["Dunmere", "Eastwick"])
    assert "Sour ale." in notes.words("world/tavern") and "Sweet cider." in notes.words("world/tavern--2")
    assert len(kitgen.replay("vault").data["entries"]) == 1


def test_a_markdown_link_to_a_note_needs_no_ending(notes):
    notes.publish({"Session 1.md": "We met [Tom](Old%20Tom).", "Old Tom.md": "."})
    assert 'href="world/tom.html"' in notes.page()


@pytest.mark.parametrize(
    "line", ["/npc Tom | alias: servant of Vexmoor", "/npc Vexmoor's cook", "/npc The Vexmoor spy"]
)
def test_a_public_name_does_not_lift_the_guard_on_a_hidden_one(notes, line):
    notes.publish(f"/npc Vexmoor | hidden\n\n{line}\n\nFog.\n\nVexmoor watches.")
    assert "vexmoor" not in all_words(notes)


def test_a_link_to_someone_hidden_shows_its_own_words(notes):
    notes.publish("/npc Vexmoor | hidden\n\nWe met [[Vexmoor|a stranger]].")
    assert "We met a stranger." in notes.words() and "vexmoor" not in all_words(notes)


def test_the_gate_covers_the_state(notes, monkeypatch):
    notes.write({"Session 1.md": "Fog.\n\n/npc Vexmoor | hidden"})
    monkeypatch.setattr(Edition, "sees", lambda *given: True)
    with pytest.raises(kitgen.InputError) as refused:
        kitgen.replay("vault")
    assert [problem.code for problem in refused.value.problems] == ["secret-in-output"]


def test_the_gate_knows_the_name_behind_a_link(notes):
    with pytest.raises(kitgen.InputError, match=r"Session 1.md:1: .*give away"):
        notes.publish(
            {"Session 1.md": "[[Aldric the Traitor|Aldric]]", "templates/session.md.j2": "Aldric the Traitor"}
        )


@pytest.mark.parametrize("start", ["", "/author Vern\n\n"])
def test_the_players_copy_of_a_picture_is_the_one_that_is_shown(notes, start):
    files = {"Art/Maps/dungeon.png": png("blue"), "DM Only/dungeon.png": png("red")}
    notes.publish({"Session 1.md": f"{start}Fog.\n\n![[dungeon.png]]", **files})
    assert {
        Image.open(file).getpixel((0, 0)) for file in notes.folder.glob("pictures/*") if file.stat().st_size < 500
    } == {(0, 0, 255)}


@pytest.mark.parametrize(
    ("text", "file"),
    [
        ("Fog.\n\n![[map.png]]", "GM/map.png"),
        ("Fog.\n\n![](Spoilers/map.png)", "Spoilers/map.png"),
        ("Fog.\n\n![[map-dm-version.png]]", "map-dm-version.png"),
        ("---\ncover: map.png\n---\nFog.", "Secrets/map.png"),
        ("/npc Orla | picture: orla.png", "Prep/orla.png"),
    ],
)
def test_a_private_picture_is_kept_back(notes, text, file):
    notes.publish({"Session 1.md": text, file: png("red")})
    assert colours(notes) == set() and notes.codes == ["private-file"]
    assert (255, 0, 0) in colours(notes.publish({"campaign.yaml": f"publish: [{file}]"}))


@pytest.mark.parametrize("file", ["secret-door.png", "Plans/keeper.png", "Hidden Valley/map.png"])
def test_a_picture_of_something_secret_is_story(notes, file):
    assert colours(notes.publish({"Session 1.md": f"![[{file}]]", file: png("red")})) == {(255, 0, 0)}


def test_a_pictures_file_name_does_not_unmask_a_stranger(notes):
    files = {"Session 1.md": "A stranger:\n\n![[Lord Vane.png]]", "Session 2.md": "[[Lord Vane]] bows."}
    notes.publish({**files, "Lord Vane.png": png("red")})
    assert "<figure>" not in notes.page("world/lord-vane")


def test_a_recording_is_a_named_link(notes):
    notes.publish({"Session 1.md": "It rang. ![[bell.mp3]]", "Sounds/bell.mp3": b"dong"})
    assert '<a class="name" id="at-0" href="files/1.mp3">bell.mp3</a>' in notes.page()
    assert (notes.folder / "files/1.mp3").read_bytes() == b"dong"


@pytest.mark.parametrize("is_allowed", [False, True])
def test_a_recording_with_a_title_inside_is_published_only_if_named(notes, is_allowed):
    tagged = b"\xff\xfb" * 100 + b"TAG" + b"The baron turns".ljust(125, b"\0")
    files = {"Session 1.md": "It rang. ![[bell.mp3]]", "bell.mp3": tagged}
    notes.publish(files | {"campaign.yaml": "publish: [bell.mp3]" if is_allowed else "title: Reeds"})
    assert (notes.folder / "files/1.mp3").exists() == is_allowed
    assert "bell.mp3" in notes.words() and notes.codes == ([] if is_allowed else ["private-file"])


def test_an_attached_pdf_has_only_the_page_that_is_shown_and_no_metadata(notes):
    notes.publish({"Session 1.md": "![[module.pdf#page=2|The letter]]", "module.pdf": pdf("", "Come at once.", "")})
    assert 'href="files/1.pdf">The letter</a>' in notes.page() and "module" not in notes.everything()
    published = Pdf(notes.folder / "files/1.pdf")
    assert len(published) == 1 and published.image(0, per_mm=4).convert("L").getextrema()[0] < 100
    with pikepdf.open(notes.folder / "files/1.pdf") as opened:
        assert not dict(opened.docinfo)


def test_the_gate_reads_an_attached_pdf(notes):
    with pytest.raises(kitgen.InputError, match="give away"):
        notes.publish({"Session 1.md": "/npc Vexmoor | hidden\n\n![[letter.pdf]]", "letter.pdf": pdf("From Vexmoor")})


@pytest.mark.parametrize("text", ["See [[rules.pdf]].", "![[GM/rules.pdf]] Fog.", "Fog. ||![[rules.pdf]]||"])
def test_a_file_that_is_private_or_only_named_is_not_published(notes, text):
    notes.publish({"Session 1.md": text, "GM/rules.pdf" if "GM" in text else "rules.pdf": pdf("Xyzzy")})
    assert not notes.named("files/*")
