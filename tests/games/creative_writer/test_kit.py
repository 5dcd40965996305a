import json
import shutil

from paper import Pdf

import kitgen
from kitgen.base.bundled import CONTENT


def test_the_whole_kit_is_legible_listed_and_small(bundled, usual_paper):
    folder = bundled("creative-writer", usual_paper)
    files = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))["files"]
    assert {file["file"] for file in files} == {pdf.name for pdf in folder.glob("*.pdf")}
    assert all(len(Pdf(folder / file["file"])) == file["pages"] for file in files)
    assert len(Pdf(folder / "cards.pdf")) == 38
    assert sum(pdf.stat().st_size for pdf in folder.glob("*.pdf")) < 15_000_000
    assert Pdf(folder / "mats.pdf").smallest_type() > 8.95


def test_the_rulebook_follows_the_content_even_if_the_cards_are_left_out(project):
    folder = shutil.copytree(CONTENT / "creative-writer", project.folder / "base")
    project.write("trial/kit.yaml", "extends: ../base\nomit: cards")
    for file, before, after in (("cards.yaml", "count: 4", "count: 44"), ("publishers.yaml", "base: 3", "base: 17")):
        text = (folder / file).read_text(encoding="utf-8")
        (folder / file).write_text(text.replace(before, after, 1), encoding="utf-8")
    assert '"box" is left out too' in kitgen.build("trial", only=["rules"], strict=True).notes[0]
    text = project.pdf("rules").text()
    assert all(words in text for words in ("211", "+17", "Curufea", "Pigeons"))
    assert "171" not in text


def test_an_unknown_medium_on_the_board_is_a_located_error(project):
    file = shutil.copytree(CONTENT / "creative-writer", project.folder / "trial") / "publishers.yaml"
    file.write_text(file.read_text(encoding="utf-8").replace("[TV, TM, M]", "[TV, TMM]"), encoding="utf-8")
    [error] = project.errors()
    assert error.startswith("publishers.yaml:")
    assert 'unknown medium "TMM"; did you mean "TM"?' in error
