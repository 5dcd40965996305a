from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import kitgen
from kitgen.base.problems import Problems
from kitgen.campaign.read.notation.sessions import parse_session


def parse(text):
    return parse_session(text, Path("log.md"), Problems())


@pytest.mark.parametrize(
    ("text", "events"),
    [
        ("/end", [("end", "", "")]),
        ("/Fact  Vern money: At 9:30 | owner: Ana | hidden", [("fact", "Vern money", "At 9:30", "Ana", "")]),
        ('/sell "Dust: A Novel"', [("sell", '"Dust: A Novel"', "")]),
        (r"/note: a \| b", [("note", "", "a | b")]),
        ("/npc Ida\n<!-- later -->\n  | thing: Hums\n| mind: Bees", [("npc", "Ida", "", "Hums", "Bees")]),
        *[(form.format("/secret Ida: x"), [("secret", "Ida", "x")]) for form in ("- {}", "> 1. {}", "`{}`", "\t{}")],
        ("## One ##\n### Two", [("heading", "", "One"), ("prose", "", "### Two")]),
        ('**Ida:** "Go\nnow."\nHe goes.', [("say", "Ida", '"Go now."'), ("prose", "", "He goes.")]),
        ('The sign says: "Shut."', [("prose", "", 'The sign says: "Shut."')]),
        ('A ![Map](<a (1).png> "t") b', [("prose", "", "A"), ("picture", "a (1).png", "Map"), ("prose", "", "b")]),
        ("One<!-- a\n/end\n--> two", [("prose", "", "One\n two")]),
        ("```\n/roll 6\n\n## x\n```", [("prose", "", "```\n/roll 6\n\n## x\n```")]),
        ("```\n/cut", [("cut", "", "")]),
        ("1. a\n\n1. b\n/cut\n- c", [("prose", "", "1. a\n\n1. b"), ("cut", "", ""), ("prose", "", "- c")]),
        (
            "One\n===\n/scene x\nTwo\n---",
            [("heading", "session", "One"), ("scene", "x", ""), ("prose", "", "Two\n---")],
        ),
        ('Note: "Ubik" is a novel.', [("prose", "", 'Note: "Ubik" is a novel.')]),
        ("Ida: „Hallo“, in the ’70s", [("say", "Ida", "„Hallo“, in the ’70s")]),
        (
            "[a][b] c[^n]\n\n[b]: https://example.org\n[^n]: Note.",
            [("prose", "", "[a](<https://example.org>) c[^1]\n\n[^1]: Note.")],
        ),
        ("[Ida]: Hello.", [("prose", "", "[Ida]: Hello.")]),
        ("/npc Ida || thing: Hums || mind: Bees", [("npc", "Ida", "", "Hums", "Bees")]),
        ("and/or\n\n/ 2", [("prose", "", "and/or"), ("prose", "", "/ 2")]),
    ],
)
def test_what_a_line_means(text, events):
    assert [(event.verb, event.words, event.text, *event.fields.values()) for event in parse(text)[1]] == events


def test_lines_keep_their_numbers():
    _, events = parse("---\ntitle: A\n---\n<!--\n-->\n/cut\n| note: x\nOne\n![](a)\n![](b)\n\n/end")
    assert [event.place.line for event in events] == [6, 8, 9, 10, 12]


@pytest.mark.parametrize("title", ["Dust: A Novel", "'Salem's Lot", '"Dust" again', "[draft] #1"])
def test_a_title_is_free_text(title):
    assert dict(parse(f"---\ntitle: {title} # remark\ndate: 'May'\n---")[0]) == {"title": title, "date": "May"}


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("---\ntitle: A", 1, "close it"),
        ("---\n---\nOne\n<!-- secret", 4, "never closed"),
        ("/note: a | note: b | note: c", 1, "twice"),
        ("/note: She reads\nhis post", 2, "prints as prose"),
        ("\\roll family", 1, 'starts with "/"'),
    ],
)
def test_a_slip_is_located(project, text, line, advice):
    [problem] = kitgen.check(project.write("log.md", text))
    assert (problem.place.line, advice in problem.message) == (line, True)


def test_a_failed_introduction_is_reported_once(project):
    log = "/author Vern\n/npc Ida Grey | quadrant: familly\n/link Ida -> Vern\n/link Sid -> Vern"
    errors = [problem for problem in kitgen.check(project.write("log.md", log)) if problem.severity == "error"]
    assert [error.place.line for error in errors] == [2, 4]


def test_a_word_processor_changes_nothing(project):
    clean = '/author Vern O\'Day | family: 2\n/sell "Dust: A Novel"\n'
    messy = "\ufeff  /author Vern\xa0O’Day | family:\xa02\r\n\t/sell “Dust: A Novel”\r\n"
    first, second = (kitgen.replay(project.write("log.md", text.encode())).data for text in (clean, messy))
    assert first == second


MARKS = [
    "---\n",
    "\n",
    "/",
    "/note",
    "/author A",
    ":",
    "|",
    '"',
    "'",
    "<!--",
    "-->",
    "## ",
    "![",
    "](",
    ")",
    "title: ",
    "- ",
]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(MARKS) | st.text(max_size=5), max_size=20), st.sampled_from(["md", "md", "yaml"]))
def test_any_text_gives_events_or_located_problems(project, pieces, suffix):
    file = project.write(f"session-1.{suffix}", "".join(pieces).encode())
    assert all(problem.place.file == file for problem in kitgen.check(file))
    file.unlink()
