"""Passages that `campaign.yaml` hides or shows."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.base.problems import Place
from kitgen.campaign.model.events import PROSE, Event
from kitgen.campaign.secrecy.passages import passages_of
from kitgen.campaign.secrecy.sentences import sentences_of

HIDDEN = "Under the floor we heard the old tax collector snoring. He had been there since the spring fair."
SETTINGS = f"title: Harrow\nhide:\n  - {{note: Session 1.md, text: {HIDDEN}}}\n"


def published(project, text, settings=SETTINGS, name="Session 1.md"):
    project.write("harrow/campaign.yaml", settings)
    project.write(f"harrow/{name}", f"We came to the mill at dusk.\n\n{text}\n\nWe heard the wheel turn.\n")
    result = project.run("log", "harrow", "--format", "md")
    return result, "".join(path.read_text() for path in Path("output").rglob("*.md"))


@pytest.mark.parametrize(
    "text",
    [
        HIDDEN,
        HIDDEN.replace("old tax collector", "**old [[Tax Collector]]**").replace("spring", "autumn"),
        HIDDEN.replace(". He", ".\n\nHe"),
        f"Something moved below us, and we all kept still. {HIDDEN} Nobody slept well after that.",
        f"- Soup\n- {HIDDEN}\n- Bed",
    ],
)
@pytest.mark.parametrize("name", ["Session 1.md", "Session 1 - Renamed.md"])
def test_a_hidden_passage_stays_hidden_when_its_note_is_edited(project, text, name):
    result, told = published(project, text, name=name)
    assert result.exit_code == 0 and "We heard the wheel turn" in told
    assert "snoring" not in told and "fair" not in told


def test_a_hidden_passage_that_is_rewritten_stops_the_write_up(project):
    result, told = published(project, "A taxman was asleep in the cellar.")
    assert result.exit_code == 1 and "campaign.yaml:3" in result.output and not told


def test_a_passage_in_doubt_is_shown_only_while_its_words_stay(project):
    settings = 'show:\n  - {note: Session 1.md, text: "(GM only) was written on the door."}\n'
    assert "on the door" not in published(project, "(GM only) was written on the door.", "title: Harrow")[1]
    assert "on the door" in published(project, "(GM only) was written on the door.", settings)[1]
    assert "on the door" not in published(project, "(GM only) a trap is on the door.", settings)[1]


def test_a_chosen_moment_is_used_only_while_it_is_public(project):
    settings = "moments:\n  1: [We heard the wheel turn., The miller lied to us.]\n"
    _, told = published(project, "||The miller lied to us.||", settings)
    assert told.count("We heard the wheel turn") > told.count("We came to the mill") and "lied" not in told


def test_a_hidden_sentence_stays_hidden_in_a_later_session_until_it_is_shown_there(project):
    project.write("harrow/Session 2.md", "We woke early.\n\nHe had been there since the spring fair.")
    assert "spring fair" not in published(project, HIDDEN)[1]
    shown = "show:\n  - {note: Session 2.md, text: He had been there since the spring fair.}\n"
    told = published(project, HIDDEN, SETTINGS + shown)[1]
    assert "spring fair" in told and "snoring" not in told


def test_a_paragraph_that_is_shown_in_part_is_hidden_whole_once_it_is_edited(project):
    first = HIDDEN.partition(" He")[0]
    settings = f"{SETTINGS}show:\n  - {{note: Session 1.md, text: {HIDDEN}, only: [{first}]}}\n"
    told = published(project, HIDDEN, settings)[1]
    assert "snoring" in told and "fair" not in told
    told = published(project, HIDDEN.replace("spring", "autumn"), settings)[1]
    assert "wheel turn" in told and "snoring" not in told and "fair" not in told


def test_what_the_players_did_not_notice_is_not_published(project):
    told = published(project, f"## What the players didn't notice\n\n{HIDDEN}\n\n## Night", "title: Harrow")[1]
    assert "wheel turn" in told and "snoring" not in told


@given(st.text('ab .!?()*[]"\n', max_size=60))
def test_every_letter_of_a_paragraph_is_in_one_of_its_sentences(text):
    [passage, *_] = passages_of(Event(PROSE, Place(Path("note.md")), text=f"A{text}"), 0)
    if sentences := sentences_of(passage):
        assert "".join("".join(one.text for one in sentences).split()) == "".join(passage.text.split())


def test_a_hidden_heading_in_a_published_note_takes_its_subheadings_with_it(project):
    project.write("harrow/Places/Mill.md", f"A wheel.\n\n## Below\n\n### Cellar\n\n{HIDDEN}\n\n## Yard\n\nSome hens.\n")
    settings = 'pages: [Places]\nhide:\n  - {note: Places/Mill.md, text: "### Below"}\n'
    project.write("harrow/campaign.yaml", settings)
    project.write("harrow/Session 1.md", "We came to the [[Mill]] at dusk.\n")
    assert project.run("log", "harrow", "--format", "html").exit_code == 0
    site = "".join(path.read_text("utf-8") for path in Path("output").rglob("*.html"))
    assert "Some hens" in site and "snoring" not in site
