"""A deck's composed pictures, and the file that records them."""

import json

import pytest
from paper import same_pixels
from PIL import Image, ImageChops, ImageStat

import kitgen
from kitgen.base.problems import Problems
from kitgen.kit.model.chosen_pictures import read_choices

FILE = "trial/chosen-pictures.yaml"


def write(project, names, **more):
    cards = [name if isinstance(name, dict) else {"name": name, "text": "Rules."} for name in names]
    return project.kit(deck={"kind": "deck", "design": "classic", "cards": cards, **more})


def faces(project, side="front"):
    """The exported picture of each card, in order."""
    kitgen.export("trial", "png", dpi=150)
    paths = sorted(project.folder.glob("output/trial/png/**/*.png"))
    return [Image.open(path).convert("RGB") for path in paths if ("back" in path.stem) == (side == "back")]


def differ(first, second):
    return max(ImageStat.Stat(ImageChops.difference(first, second)).mean) > 0.5


def test_a_build_writes_each_choice_on_a_line_and_the_next_prints_the_same(project):
    first = write(project, ["Longbow", "Zzyzx: the end"]).build()
    written = (project.folder / FILE).read_text("utf-8")
    assert written.splitlines()[-2:] == ["Longbow: bow-arrow on sunburst", '"Zzyzx: the end": pattern']
    assert same_pixels(first.image(), project.build().image())
    assert (project.folder / FILE).read_text("utf-8") == written


def test_a_card_that_is_added_above_leaves_the_others_their_pictures(project):
    write(project, ["Grey Wolf"]).build()
    [before] = faces(project)
    write(project, ["Old Wolf", "Grey Wolf"]).build()
    assert [differ(before, face) for face in faces(project)].count(False) == 1
    *_, grey, old = (project.folder / FILE).read_text("utf-8").splitlines()
    assert grey.split()[2] != old.split()[2]


def test_a_changed_line_changes_the_card_and_comments_are_kept(project):
    before = write(project, ["Longbow"]).build().image()
    project.write(FILE, "# Mine\nlongbow: Broadsword + flame on waves\n")
    assert differ(before, project.build().image())
    write(project, ["Longbow", "Owl"]).build()
    assert (project.folder / FILE).read_text("utf-8").startswith("# Mine\nlongbow: Broadsword + flame on waves\nOwl: ")


@pytest.mark.parametrize(
    ("line", "said"), [("broadswrd", 'did you mean "broadsword"'), ("owl on moon", "unknown ground")]
)
def test_a_slip_in_the_file_is_an_error_at_its_line(project, line, said):
    write(project, ["Owl"]).write(FILE, f"# Mine\nOwl: {line}\n")
    [error] = project.errors()
    assert "chosen-pictures.yaml:2" in error and said in error


def test_checking_and_drafts_record_nothing(project):
    write(project, ["Owl"]).build(draft=True)
    kitgen.check("trial")
    assert not (project.folder / FILE).exists()


@pytest.mark.parametrize("design", ["classic", "battle", "landscape", "full-art"])
def test_art_none_leaves_the_words_and_no_motif(project, design):
    owl, wolf = (
        {"name": "Same", "text": "Rules.", "cost": "3", "art": motif} for motif in ("owl on a branch", "wolves")
    )
    pdf = write(project, [owl, wolf], design=design, art="none", allow=["look-alike"]).build()
    assert "Rules." in pdf.text() and "3" in pdf.text()
    assert not differ(*faces(project))


def test_a_pattern_takes_less_room_than_a_motif(project):
    def top_of_the_type(name):
        return write(project, [{"name": name, "type": "Qwerp", "text": "Rules."}]).build().find("Qwerp")[0].y

    assert top_of_the_type("Zzyzx") < top_of_the_type("Owl") - 8


def test_the_emblem_is_on_the_back_and_can_be_a_picture(project):
    usual = faces(write(project, ["Owl"]), "back")[0]
    assert differ(usual, faces(write(project, ["Owl"], emblem="wolf-head"), "back")[0])
    Image.new("RGB", (900, 900), (255, 0, 255)).save(project.folder / "trial/mine.png")
    assert write(project, ["Owl"], emblem="mine.png").build().patch((255, 0, 255), 1)


def test_the_print_plan_credits_the_icons(project):
    write(project, ["Owl"]).build()
    assert "game-icons.net (CC BY 3.0)" in (project.folder / "output/trial/index.html").read_text("utf-8")
    assert json.loads((project.folder / "output/trial/manifest.json").read_bytes())["credits"]


def test_a_misspelt_emblem_is_an_error(project):
    assert 'did you mean "wolf-head"' in write(project, ["Owl"], emblem="wolf-hed").errors()[0]


def test_tokens_are_chosen_for_too_and_an_unsure_one_has_only_its_name(project):
    tokens = [{"name": "Wolf"}, {"name": "Zzyzx"}]
    pdf = project.kit(deck={"kind": "tokens", "size": "30mm", "tokens": tokens}).build()
    assert (project.folder / FILE).read_text("utf-8").endswith("Wolf: wolf-head on forest\nZzyzx: pattern\n")
    [wolf], [unsure] = pdf.find("Wolf"), pdf.find("Zzyzx")
    assert unsure.bottom - unsure.y > 1.3 * (wolf.bottom - wolf.y)


def test_cards_of_one_name_in_two_decks_keep_their_own_pictures(project):
    def deck(kind):
        return {"kind": "deck", "design": "classic", "cards": [{"name": "Zzyzx", "type": kind}]}

    first = project.kit(owls=deck("Owl"), dragons=deck("Dragon")).build("dragons").image()
    *_, owl, dragon = (project.folder / FILE).read_text("utf-8").splitlines()
    assert owl.startswith("Zzyzx: owl") and dragon.startswith("Zzyzx in dragons: dragon")
    assert same_pixels(first, project.build("dragons").image())


@pytest.mark.parametrize(
    "written", [b"{Owl: raven}", b"  Owl: raven\n", b"Fox:\r\nOwl:\r\n  raven", "Owl: raven\n".encode("utf-16")]
)
def test_a_line_is_added_however_the_file_was_laid_out(project, written):
    write(project, ["Owl", "Fox", "Bear"]).write(FILE, written)
    project.build()
    lines = read_choices([project.folder / "trial"], Problems())
    assert {name: line.split()[0] for name, line in lines.items()} == {
        "owl": "raven",
        "fox": "fox",
        "bear": "bear-head",
    }


def test_a_line_that_is_saved_during_a_build_stays(project):
    write(project, ["Owl", "Fox"]).build(progress=lambda *_: project.write(FILE, "Owl: raven\n"))
    assert (project.folder / FILE).read_text("utf-8") == "Owl: raven\nFox: fox on forest\n"
