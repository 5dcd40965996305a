import io
import json
import re
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pikepdf
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from kitgen.base.geometry.shapes import RECTANGLE
from kitgen.base.geometry.sizes import Size
from kitgen.base.problems import Place
from kitgen.kit.build.plan import Cut
from kitgen.kit.build.reprints import changed_cards
from kitgen.kit.designs.html import Writer
from kitgen.render.layout.faces import Drawn, Face, Frame

FRONT = '<p style="margin: 8mm">[{{ card.name }}] {{ card.text | default("") }} {{ card.card_type | default("") }}</p>'
BOARD = {"kind": "board", "size": "150mm", "layout": "grid", "squares": [{"name": "Start"}]}


def deck(project, *cards, front=FRONT):
    return project.deck(json.dumps(cards), front)


def card(name, count=1, **fields):
    return {"name": name, "count": count, **fields}


def reprint(project, *arguments, file="deck-changed"):
    """The cards on the paper, and the lines of the list to pull."""
    result = project.run("build", "trial", *arguments)
    assert result.exit_code == 0, result.output
    text = project.pdf(file).text() if (project.folder / f"output/trial/{file}.pdf").exists() else ""
    return Counter(re.findall(r"\[(.*?)\]", text)), re.findall(r"^ +(\d+ x .*)", result.output, re.MULTILINE)


def test_changes_are_remembered_through_previews_until_they_are_printed(project):
    deck(project, card("Ace", 2, text="old"), card("Bee"), card("Cat")).build(printed=True)
    deck(project, card("Dog"), card("Bee"), card("Ace", 2, text="new"))
    expected = {"Ace": 2, "Dog": 1}, ["2 x Ace (altered)", "1 x Cat (no longer needed)"]
    assert reprint(project, "--changed") == expected
    whole = project.build().data
    assert reprint(project, "--changed") == reprint(project, "--changed", "--printed") == expected
    assert reprint(project, "--changed") == ({}, [])
    assert "Nothing in deck has changed" in project.run("build", "trial", "--changed").output
    assert project.pdf().data == whole


def test_counts_that_go_up_print_the_extra_and_those_that_go_down_are_pulled(project):
    deck(project, card("Ace", 2), card("Bee", 5), card("Cat")).build(printed=True)
    deck(project, card("Ace", 5), card("Bee", 3), card("Cat", 0))
    assert reprint(project, "--changed") == ({"Ace": 3}, ["2 x Bee (no longer needed)", "1 x Cat (no longer needed)"])


def test_cards_to_pull_with_none_to_print_still_ask_to_be_recorded(project):
    deck(project, card("Ace", 2)).build(printed=True)
    assert "add --printed" in deck(project, card("Ace")).run("build", "trial", "--changed").output


def pile(name, count):
    return {"kind": "deck", "cards": [card(name, count)]}


def recorded(project):
    return list(json.loads((project.folder / "trial/printed.json").read_bytes())["components"])


@pytest.mark.parametrize("keeps_a_deck", [True, False])
@pytest.mark.parametrize("becomes", [None, pile("Bee", 0), BOARD], ids=["deleted", "all 0", "not a deck"])
def test_a_component_that_is_gone_is_pulled_and_then_forgotten(project, becomes, keeps_a_deck):
    rest = {"deck": pile("Ace", 1)} if keeps_a_deck else {"board": BOARD}
    project.kit(**rest, extra=pile("Bee", 3)).build("extra", printed=True)
    project.kit(**rest, **({"extra": becomes} if becomes else {}))
    assert "Pull from extra:" in project.run("build", "trial", "--changed").output
    assert reprint(project, "--changed", "--printed") == ({}, ["3 x Bee (no longer needed)"])
    assert recorded(project) == ["deck"] * keeps_a_deck
    assert reprint(project, "--changed") == ({}, [])


def test_a_deleted_component_loses_its_reprint_and_a_whole_print_forgets_it(project):
    project.kit(deck=pile("Ace", 1), extra=pile("Bee", 1)).build(printed=True)
    project.kit(deck=pile("Ace", 1), extra=pile("Bee", 2)).build("extra-changed", changed=True)
    reprint(project.kit(deck=pile("Ace", 1)), "--changed")
    assert not list(project.folder.rglob("*-changed.pdf"))
    project.build(printed=True)
    assert recorded(project) == ["deck"]


def test_only_says_nothing_of_other_components_and_keeps_their_record(project):
    project.kit(deck=pile("Ace", 1), extra=pile("Bee", 3), gone=pile("Cat", 2)).build(printed=True)
    project.kit(deck=pile("Ace", 1), extra=pile("Bee", 3))
    assert reprint(project, "--only", "deck", "--changed", "--printed") == ({}, [])
    project.build(only=["deck"], printed=True)
    assert recorded(project) == ["deck", "extra", "gone"]
    assert reprint(project, "--changed") == ({}, ["2 x Cat (no longer needed)"])


def test_an_id_follows_a_card_through_a_rename(project):
    deck(project, card("Ace", id="a")).build(printed=True)
    assert reprint(deck(project, card("King", id="a")), "--changed") == ({"King": 1}, ["1 x Ace (now King)"])


def test_a_changed_picture_reprints_its_card_but_other_paper_and_bleed_do_not(project):
    front = FRONT + '<img src="{{ picture(card.photo) }}" style="width: 9mm; margin: 8mm">'
    deck(project, card("Ace", photo="a.png"), card("Bee", photo="b.png"), front=front)
    for name in "ab":
        Image.new("RGB", (200, 200), "red").save(project.folder / f"trial/{name}.png")
    project.build(printed=True)
    assert reprint(project, "--changed", "--paper", "letter", "--bleed", "2") == ({}, [])
    Image.new("RGB", (200, 200), "blue").save(project.folder / "trial/b.png")
    assert reprint(project, "--changed") == ({"Bee": 1}, ["1 x Bee (altered)"])


@pytest.mark.parametrize("more", [[], ["--printed"]])
def test_a_build_records_nothing_and_with_no_record_changed_fails(project, more):
    deck(project, card("Ace", 2)).build()
    result = project.run("build", "trial", "--changed", *more)
    assert result.exit_code == 1
    assert "printed.json: error: nothing of this kit is recorded as printed" in result.stderr
    assert not [*project.folder.rglob("printed.json"), *project.folder.rglob("*-changed.pdf")]


def test_other_html_for_the_same_picture_is_no_change_but_a_comma_is(project):
    deck(project, card("Ace", text="Draw one."), card("Bee", text="Draw two.")).build(printed=True)
    rewritten = f'<div data-what="{{{{ card.name }}}}">{FRONT}</div>'
    deck(project, card("Ace", text="Draw one."), card("Bee", text="Draw two,"), front=rewritten)
    assert reprint(project, "--changed") == ({"Bee": 1}, ["1 x Bee (altered)"])


def test_a_kitgen_that_writes_a_design_in_other_html_reprints_only_what_was_edited(project, monkeypatch):
    def designed(text):
        cards = [card("Ace", text="Draw one."), card("Bee", 2, text=text)]
        return project.kit(deck={"kind": "deck", "design": "classic", "cards": cards})

    designed("Draw two.").build(printed=True)
    html = Writer.html
    monkeypatch.setattr(Writer, "html", lambda *given: html(*given).replace("<div ", '<div class="new" '))
    assert "Nothing in deck has changed" in project.run("build", "trial", "--changed").output
    words = designed("Draw ten.").build("deck-changed", changed=True).text().casefold()
    assert (words.count("draw ten"), words.count("draw one")) == (2, 0)


@given(st.lists(st.integers(0, 3), min_size=4, max_size=4), st.lists(st.integers(0, 3), min_size=4, max_size=4))
def test_the_old_deck_less_the_pulls_and_with_the_reprints_is_the_new_deck(before, now):
    frame, place = Frame(Size(60, 90), (), (), ()), Place(Path("cards.csv"))
    blank = Drawn(blank_page(), range(1))

    def cuts(counts):
        rows = (SimpleNamespace(name=name, fields={}, place=place) for name in "ABCD")
        sides = ((row, count, Face(row.name, frame)) for row, count in zip(rows, counts, strict=True) if count)
        return [Cut(row, count, frame.size, RECTANGLE, front, None) for row, count, front in sides]

    drawn = {Face(name, frame): blank for name in "ABCD"}
    # Without pixels, as in a record that an earlier release wrote.
    record = [entry.model_copy(update={"pixels": ""}) for entry in changed_cards.printed(cuts(before), drawn)]
    to_print, pulls = changed_cards.changes(cuts(now), record, drawn)
    held = Counter(dict(zip("ABCD", before, strict=True)))
    pulled = Counter({line.split()[2]: int(line.split()[0]) for line in pulls})
    added = Counter({cut.row.name: cut.count for cut in to_print})
    assert held - pulled + added == +Counter(dict(zip("ABCD", now, strict=True)))
    assert not pulled & added


def blank_page():
    pdf, written = pikepdf.new(), io.BytesIO()
    pdf.add_blank_page()
    pdf.save(written)
    return written.getvalue()


def test_a_record_from_a_newer_kitgen_is_refused_and_kept(project):
    deck(project, card("Ace")).build(printed=True)
    path = project.folder / "trial/printed.json"
    newer = json.dumps(
        {key: 99 if key != "components" else value for key, value in json.loads(path.read_text()).items()}
    )
    path.write_text(newer)
    [error] = project.errors(changed=True, printed=True)
    assert re.search(r"printed\.json.*(newer|upgrade)", error)
    assert path.read_text() == newer


@pytest.mark.parametrize(
    ("picks", "expected"),
    [
        (["ace"], {"Ace": 1}),
        (["Ace", "Ace", "Cat"], {"Ace": 2, "Cat": 1}),
        (["Card Type=Plot"], {"Ace": 3, "Bee": 2}),
    ],
)
def test_picked_cards_are_spares_that_leave_no_record(project, picks, expected):
    deck(project, card("Ace", 3, card_type="plot"), card("Bee", 2, card_type="plot"), card("Cat", 4))
    assert reprint(project, *(f"--cards={index}" for index in picks), file="deck-picked") == (expected, [])
    assert not (project.folder / "trial/printed.json").exists()
