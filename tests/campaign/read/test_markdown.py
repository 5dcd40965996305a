"""A log's prose is CommonMark, and small slips in a log get a fair reading. Everyone here is invented."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kitgen
from kitgen.base.reading.characters import AsTyped
from kitgen.campaign.publish.prose import as_html, as_markdown

START = """/author Vern Dace | player: Ana | gm: Ben | family: 2 | nutty: 4 | weird: 6 | money: 2
/author Lois Quill | player: Ben | gm: Ana | family: 4 | nutty: 2 | weird: 2 | money: 6
/npc Zoë Marsh | author: Vern | quadrant: family

"""


def published(project, text, page="session-01"):
    project.write("log/session-01.md", START + text)
    result = kitgen.write_up("log", formats=["html"])
    return re.sub(r"(?s)<style>.*?</style>", "", Path(f"output/log/{page}.html").read_text("utf-8")), result


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("```\n/spend story\n```", "<code>/spend story\n</code>"),
        ("```\nRoses\n  are red\n```", "Roses\n  are red"),
        ("1. One\n\n1. Two", "<li>\n<p>One</p>\n</li>\n<li>\n<p>Two</p>"),
        ("[It](https://example.org/It_(novel))", '<a href="https://example.org/It_(novel)">It</a>'),
        ("See [it][1].\n\n[1]: https://example.org/", '<a href="https://example.org/">it</a>'),
        ("Later\n-----\n\nFog.", ">Later</h3>"),
        ("Fog.[^1]\n\n[^1]: Thick.", "<sup>1</sup> Thick."),
        ("~~No~~ yes", "<s>No</s>"),
        ("In the ’70s, get ’em, 5'10\", „Hallo“", "In the ’70s, get ’em, 5'10&quot;, „Hallo“"),
        ('Note: "It" is a novel.', "<p>Note: &quot;It&quot; is a novel.</p>"),
    ],
)
def test_prose_is_commonmark_as_typed(project, text, expected):
    assert expected in published(project, text)[0]


PIECES = [*"*_`[]<>&#|\\!-+=~ \n", "\n\n", "**", "word", "1.", "> ", "- ", "[a](https://example.org)", "<b>"]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_the_markdown_edition_has_the_words_of_the_web_page(text):
    def words(typed):
        return re.findall(r"word|&lt;b|<a ", as_html(AsTyped(typed)))

    assert words(as_markdown(AsTyped(text))) == words(text)


def test_a_name_matches_without_its_accent_and_a_misspelt_speaker_gets_a_note(project):
    _, result = published(project, '/link Zoe -> Vern: aunt\n\nVenr: "Hello."')
    assert not result.warnings
    assert any("session-01.md:7" in note and "Vern" in note for note in result.notes)


def test_a_failed_scene_is_one_error(project):
    with pytest.raises(kitgen.InputError) as refused:
        published(project, "/scene wide Nobody\n/roll family 6 5 vs 4 4 3 2 1\n/spend story\n/spend family +1")
    assert [problem.place.line for problem in refused.value.problems if problem.severity == "error"] == [5]


def test_a_scene_needs_no_type(project):
    assert "Fog." in published(project, "/scene Vern\n\nFog.")[0]


def test_a_session_needs_no_hyphen_in_its_name_and_gm_is_front_matter(project):
    project.write("log/session3.md", "Fog.")
    project.write("log/session-02.md", "---\ngm: Ben\n---\nRain.")
    assert "Fog." in published(project, "Sun.", "session-03")[0]
    assert "Rain." in published(project, "Sun.", "session-02")[0]


def test_check_finds_a_missing_portrait(project):
    project.write("log/session-01.md", START + "/npc Zoe | picture: missing.jpg")
    assert ["missing.jpg" in problem.message for problem in kitgen.check("log")] == [True]


def test_someone_who_is_only_planned_for_does_not_appear(project):
    log = "## Tea\n/scene wide Vern\n/next Zoe: the leak\n\n## Supper\n/scene wide Lois | with: Zoe"
    page, _ = published(project, log, "people/zo-marsh")
    assert "Supper" in page and "Tea" not in page
