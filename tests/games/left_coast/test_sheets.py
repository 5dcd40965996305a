import json

import pikepdf
import pytest
from paper import Pdf, same_pixels
from pikepdf.form import DefaultAppearanceStreamGenerator, Form


def chart(project, *arguments):
    result = project.run("chart", "--strict", "-o", "chart.pdf", *arguments)
    assert result.exit_code == 0, result.stderr
    return Pdf(project.folder / "chart.pdf")


@pytest.mark.parametrize(("authors", "paper"), [(1, "a3"), (2, "legal"), (3, "letter"), (5, "a4"), (6, "a5")])
def test_a_page_for_each_author_and_one_for_the_group(project, authors, paper):
    pdf = chart(project, "--authors", authors, "--paper", paper)
    family, nutty, weird, money = (pdf.find(name)[0] for name in ("Family", "Nutty", "Weird", "Money"))
    assert len(pdf) == authors + 1
    assert family.x < nutty.x and weird.x < money.x and family.y < weird.y
    assert len(pdf.find("Nutty", authors)) == authors
    assert all(word in pdf.text(authors) for word in ("Story", "Blue", "Steve Hickey"))
    assert pdf.smallest_type() > 8.95


def test_names_and_title_are_printed_as_typed(project):
    pdf = chart(project, "--name", "Vern <K> Dace", "--name", "Łucja Ż. Quill", "--title", "Pink & Light")
    assert len(pdf) == 3
    assert all(
        words in pdf.text(page) for page, words in enumerate(("Vern <K> Dace", "Łucja Ż. Quill", "Pink & Light"))
    )


def test_a_poster_is_tiles_and_a_map(project):
    pdf = chart(project, "--authors", 6, "--poster", "--paper", "letter")
    assert len(pdf) == 7
    assert "tile B" in pdf.text(5) or "tile C" in pdf.text(5)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--authors", 0), "1 to 6 Authors"),
        (("--authors", 7), "1 to 6 Authors"),
        (("--paper", "b9"), "unknown paper"),
        (("--authors", 1, "--name", "A", "--name", "B"), "too many"),
        (("--poster", "--fillable"), "cannot be fillable"),
    ],
)
def test_refusals(project, arguments, message):
    result = project.run("chart", *arguments)
    assert (result.exit_code, message in result.stderr) == (2, True)


def test_a_filled_in_form_reads_back_and_renders(project):
    plain, blank = chart(project, "--authors", 2), chart(project, "--authors", 2, "--fillable")
    with blank.objects() as pdf:
        names = [str(field.T) for field in pdf.Root.AcroForm.Fields]
        form = Form(pdf, DefaultAppearanceStreamGenerator)
        form["author-1-name"].value = "Vern K. Dace"
        form["author-1-family"].value = pikepdf.Name("/4")
        pdf.save("filled.pdf")
    with pikepdf.open("filled.pdf") as pdf:
        assert (Form(pdf)["author-1-name"].value, Form(pdf)["author-1-family"].value) == ("Vern K. Dace", "/4")
    filled = Pdf(project.folder / "filled.pdf")
    name, track = (300, 560, 540, 640), (280, 125, 330, 165)
    assert len(names) == len(set(names))
    assert names[:5] == [f"author-1-{field}" for field in ("name", "player", "gm", "family", "family-facts")]
    assert not same_pixels(filled.image().crop(name), blank.image().crop(name))
    assert not same_pixels(filled.image().crop(track), blank.image().crop(track))
    assert plain.text() == blank.text()


def test_the_whole_kit(bundled, usual_paper):
    folder = bundled("left-coast", usual_paper)
    assert len(Pdf(folder / "reference.pdf")) <= 8
    for entry in json.loads((folder / "manifest.json").read_text(encoding="utf-8"))["files"]:
        if entry["stock"] == "plain paper":
            pdf = Pdf(folder / entry["file"])
            assert pdf.smallest_type() > 8.95, entry["file"]
            assert "Steve Hickey" in pdf.text(), entry["file"]
    for name in ("author-sheet", "npc-cards", "weird-sheet"):
        with Pdf(folder / f"{name}.pdf").objects() as pdf:
            names = [str(field.T) for field in pdf.Root.AcroForm.Fields]
        assert len(names) == len(set(names)) > 8
