"""Text that was pasted from a web page, with no-break spaces."""

from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

import kitgen
from kitgen.base.reading.no_break_spaces import with_plain_spaces

CLEAN = "### Turns\n\n1. Roll\n2. Move\n   - Far\n\n> - Quoted\n\n- [x] Done\n\n### GM-only\n\nXyzzy\n"
MARKS = st.lists(st.sampled_from(["- ", "* ", "+  ", "12. ", "3) ", ">", "  > ", "### "]), min_size=1, max_size=4)


def pasted(text):
    return text.replace(" ", "\xa0")


@given(MARKS.map("".join), st.sampled_from(["5\xa0km", "Stop\xa0-\xa0or\xa0go\xa0!", "[a]\xa0b", "-1\xa0coin"]))
def test_only_the_spaces_round_the_marks_change(marks, words):
    assert with_plain_spaces(f"{pasted(marks)}{words}\n\xa0{words}") == f"{marks}{words}\n\xa0{words}"


def test_a_rulebook_prints_as_a_clean_one_does(project):
    project.kit(deck={"kind": "rulebook", "text": "rules.md"}).write("trial/rules.md", CLEAN)
    clean = project.build(strict=True)
    project.write("trial/rules.md", pasted(CLEAN))
    assert project.build(strict=True).data == clean.data


def test_a_session_is_published_as_a_clean_one_is(project):
    published = []
    for text in (CLEAN, pasted(CLEAN)):
        project.write("vault/Session 1.md", text)
        kitgen.write_up("vault", formats=["md"], strict=True)
        published.append(Path("output/vault/session-01.md").read_text("utf-8"))
    assert published[0] == published[1]
    assert "\n1. Roll\n" in published[1] and "Xyzzy" not in published[1]


def test_a_pasted_paragraph_wraps_between_its_words(project):
    paragraph = "Stack the tiles face down beside the island, so that everyone at the table can reach them easily."
    project.kit(deck={"kind": "rulebook", "text": "rules.md"}).write("trial/rules.md", pasted(paragraph))
    assert paragraph in project.build(strict=True).text()


def test_a_pasted_card_wraps_between_its_words(project):
    text = "Whenever opponents discard unwanted treasures everybody immediately withdraws supplementary provisions"
    project.kit(deck={"kind": "deck", "design": "classic", "cards": [{"name": "Pilot", "text": pasted(text)}]})
    assert text in project.build(strict=True).text()
