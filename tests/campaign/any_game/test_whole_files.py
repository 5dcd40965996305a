"""One rule says whether a file is public, however the campaign is laid out. Everyone here is invented."""

import re
from datetime import date, timedelta
from pathlib import Path

import pytest

import kitgen

LAYOUTS = {
    "Sessions/Session {}.md": "Fog.",
    "session-0{}.md": "Fog.",
    "Log/0{} - The Mill.md": "Fog.",
    "session-{}.md": "/author Vern\n\nFog.",
}
SOON = date.today() + timedelta(days=30)


def front(line):
    return f"---\n{line}\n---\nXyzzy."


PRIVATE = [
    *map(front, ("tags: [gm-only]", "tags:\n  - session\n  - visibility/dm", "share: false", "status: planned")),
    *map(front, ("password: swordfish", "gm_only: yes", "audience: Keeper", "sichtbarkeit: Spielleiter", "geheim: ja")),
    *map(front, ("params:\n  private: true", "title: Session 2 (do not share)", "brouillon: oui")),
    "+++\ntitle = 'The Mill'\ndraft = true\n+++\nXyzzy.",
    "private:: true\n\n- Xyzzy",
    "# The Mill\n\nStatus: Planned\nOwner: Ana\n\nXyzzy.",
    "#gm-only\n\nXyzzy.",
    "<!-- DO NOT PUBLISH -->\n\n# The Mill\n\nXyzzy.",
    "# Keeper briefing\n\nXyzzy.",
]
IN_DOUBT = [
    front(f"date: {SOON}"),
    front("publish: true\ntags: [private]"),
    front("publish: true\ndraft: true"),
    "**NOT FOR PLAYERS**\n\n## The mill\n\nXyzzy.",
    "> [!warning] GM only\n> This page has the whole plot.\n\n## The mill\n\nXyzzy.",
    "Xyzzy.\n\nMore.\n\n#gm-only",
    "GM: Xyzzy is lying to them.",
]


def two_sessions(layout, text):
    return {layout.format(1): LAYOUTS[layout], layout.format(2): text}


def questions(notes, files, **options):
    with pytest.raises(kitgen.InputError) as refused:
        notes.publish(files, **options)
    assert not notes.folder.exists()
    return [problem for problem in refused.value.problems if problem.code == "private-or-public"]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("text", PRIVATE)
def test_a_private_file_is_kept_back_in_every_layout(notes, layout, text):
    notes.publish(two_sessions(layout, text), formats=["md"])
    assert notes.named("*.md") == ["session-01"] and "xyzzy" not in notes.everything()
    assert any(Path(layout.format(2)).name in note and "kept back" in note for note in notes.result.notes)


@pytest.mark.parametrize("layout", ["Sessions/Session {}.md", "session-0{}.md"])
@pytest.mark.parametrize("text", IN_DOUBT)
def test_a_doubt_about_a_whole_file_is_a_question(notes, layout, text):
    [question] = questions(notes, two_sessions(layout, text))
    assert question.place.file.name == Path(layout.format(2)).name and "Xyzzy" not in question.message


@pytest.mark.parametrize(("key", "is_published"), [("publish", True), ("withhold", False)])
def test_the_line_that_a_question_gives_settles_it(notes, key, is_published):
    [question] = questions(notes, two_sessions("Sessions/Session {}.md", front(f"date: {SOON}")))
    line = re.search(rf"{key}: \[.*?\]", question.message)[0]
    assert ("xyzzy" in notes.publish({"campaign.yaml": line}).everything()) == is_published


@pytest.mark.parametrize(
    "name",
    [
        *("Session 2 (DO NOT SHARE)", "Session 2 prep", "Session 2 - GM notes", "Session 2 [draft]", "session-02_DM"),
        *("Sitzung 2 (geheim)", "Séance 2 - notes du MJ", "Upcoming/Session 2", "Nur SL/Session 2", "DRAFT Session 2"),
    ],
)
def test_a_private_name_or_folder_keeps_a_session_back(notes, name):
    notes.publish({"Sessions/Session 1.md": "Fog.", f"Sessions/{name}.md": "Xyzzy."}, formats=["md"])
    assert notes.named("*.md") == ["session-01"] and "xyzzy" not in notes.everything()


@pytest.mark.parametrize("name", ["Session 2 - Secrets", "Session 2 - heist prep", "Later/Session 2"])
def test_a_name_that_may_be_a_title_is_a_question(notes, name):
    assert questions(notes, {"Sessions/Session 1.md": "Fog.", f"Sessions/{name}.md": "Xyzzy."})


@pytest.mark.parametrize(
    "title",
    [
        *("Secrets of the Deep", "Planning the Heist", "The Secret", "Private Jenkins", "The Keeper's Notes"),
        *("No Secrets", "The 5*5 Grid", "F*** the Baron", "The <Unknown> One", "Das Geheimnis der Mühle", "99 Steps"),
    ],
)
def test_a_title_is_story_and_is_printed_as_typed(notes, title):
    safe = re.sub(r"[*<>]", "", title)
    notes.publish({f"Session 1 - {safe}.md": f"# {title}\n\nFog.", "Session 2.md": f"Rain.\n\n## {title}\n\nSun."})
    for page in ("session-01", "session-02"):
        assert title in notes.words(page).replace("’", "'")


@pytest.mark.parametrize(
    "line", ["gm: Ben", "draft: false", "status: played", "tags: [secret-door, heist]", "visibility: players"]
)
def test_ordinary_front_matter_keeps_nothing_back(notes, line):
    assert "xyzzy" in notes.publish(front(line)).everything()


def test_another_file_for_one_session_is_a_question_unless_it_is_a_part(notes):
    files = {f"Session 1 {name}.md": "Fog." for name in ("recap", "part 2", "boxed text")}
    [question] = questions(notes, files)
    assert question.place.file.name == "Session 1 boxed text.md"


def test_numbered_notes_in_a_folder_called_sessions_are_its_sessions(notes):
    notes.publish({"sessions/week-01.md": "Fog.", "sessions/week-02.md": "Rain."})
    assert notes.named("session-*.html") == ["session-01", "session-02"]


def test_one_stray_note_is_listed_and_not_asked_about(notes):
    notes.publish({f"Sessions/Session {n}.md": "Fog." for n in (1, 2, 3)} | {"Letters/After session 2.md": "Xyzzy."})
    assert "xyzzy" not in notes.everything() and any("After session 2.md" in note for note in notes.result.notes)


def test_a_star_withholds_every_file_that_fits(notes):
    files = {f"Raw [{n}] Session {n}.md": "Xyzzy." for n in (1, 2)} | {"Session 1.md": "Fog."}
    notes.publish(files | {"campaign.yaml": 'withhold: ["raw [*"]'}, formats=["md"])
    assert notes.named("*.md") == ["session-01"] and "xyzzy" not in notes.everything()


def test_a_link_from_the_top_of_the_vault_makes_an_entry(notes):
    notes.publish({"Session 1.md": "We met [Orla](/NPCs/Orla.md).", "NPCs/Orla.md": "A miller."})
    assert notes.named("world/*") == ["orla"]


def test_a_story_that_is_set_in_the_future_is_no_question(notes):
    notes.publish({f"Session {day}.md": front(f"date: 2099-03-0{day}") for day in (1, 2)})
    assert notes.named("session-*.html") == ["session-01", "session-02"]


@pytest.mark.parametrize("note", ["GM Only/Orla.md", "Prep/Session 2.md"])
def test_a_note_that_says_publish_in_a_private_folder_is_a_question(notes, note):
    [question] = questions(notes, {"Sessions/Session 1.md": "Fog.", note: front("publish: true")})
    assert (question.place.file.name, question.place.line) == (Path(note).name, 2)


def test_a_withheld_file_that_has_been_renamed_stops_the_run(notes):
    files = {"Session 1.md": "Fog.", "Session 2 - The Mill.md": "Xyzzy.", "campaign.yaml": "withhold: [Session 2.md]"}
    with pytest.raises(kitgen.InputError, match=r"campaign.yaml:1: .*renamed"):
        notes.publish(files)


def test_sessions_may_be_named_in_two_ways(notes):
    notes.publish({"session-01.md": "Fog.", "Session 2.md": "Rain.", "2026-03-14.md": "Xyzzy."})
    assert "Rain." in notes.words("session-02") and "xyzzy" not in notes.everything()
    assert any("2026-03-14.md" in note for note in notes.result.notes)


@pytest.mark.parametrize("top", [".obsidian/app.json", "campaign.yaml", "readme.txt"])
@pytest.mark.parametrize("hiding", ["Sessions/Session 1.md", "Sessions/Session 3.md", "Sessions/secrets-ana.md"])
@pytest.mark.parametrize("named", ["Sessions/Session 2.md", "Sessions/Handout.md", "Sessions"])
def test_any_part_of_a_campaign_keeps_its_secrets(notes, top, hiding, named):
    met = "Fog.\n\nWe met Vexmoor."
    notes.write({top: "{}", hiding: "Rain.\n\n/npc Vexmoor | hidden", "Sessions/Session 2.md": met})
    notes.write({"Sessions/Handout.md": met})
    files = kitgen.write_up(f"vault/{named}", formats=["md"]).files
    text = " ".join(file.path.read_text("utf-8") for file in files)
    assert "Fog." in text and "Vexmoor" not in text


@pytest.mark.parametrize("named", ["Sessions/Session 2.md", "Sessions"])
def test_any_part_of_a_campaign_keeps_its_decisions(notes, named):
    files = {"Sessions/Session 1.md": "Xyzzy.", "Sessions/Session 2.md": "Fog.", "campaign.yaml": "withhold: Session 1"}
    notes.write(files)
    kitgen.write_up(f"vault/{named}", formats=["md"])
    assert notes.named("*.md") == ["session-02"]


def test_naming_an_early_session_leaves_the_later_pages_of_the_site(notes):
    notes.publish({".obsidian/app.json": "{}", **{f"Sessions/Session {number}.md": "Fog." for number in (1, 2)}})
    notes.write({"Sessions/Session 3.md": "Xyzzy."})
    kitgen.write_up("vault/Sessions/Session 1.md", formats=["html", "md"])
    assert notes.named("session-*.html") == ["session-01", "session-02"]


def test_a_game_with_rules_shows_only_a_links_words_and_no_file_name(notes):
    notes.publish(
        {"session-01-xyzzy.md": "/author Vern\n\n[[Baron Xyzzy|A stranger]] bows.\n\n/note: [[Xyzzy|He]] left"}
    )
    assert "A stranger bows." in notes.words() and "xyzzy" not in notes.everything()


@pytest.mark.parametrize(
    ("name", "text", "what"),
    [
        ("Session 1.md", "Wren: I listen.\n(From Ana (GM)): Xyzzy.\n", "Roll20"),
        ("Session 1.txt", f"[3/4/2026, 8:01:02 PM] Ana\nXyzzy.\n{'-' * 27}\n", "Foundry"),
        ("Session 1.txt", "WEBVTT\n\n00:01.000 --> 00:04.000\nXyzzy.\n", "transcript"),
        ("page.html", "<p>Xyzzy</p>", "web page"),
        ("actors.db", '{"name":"Xyzzy"}', "database"),
        ("evening.vtt", "WEBVTT", "transcript"),
    ],
)
@pytest.mark.parametrize("is_named", [True, False])
def test_a_record_that_is_not_notes_is_refused_by_name(notes, name, text, what, is_named):
    notes.write({name: text})
    with pytest.raises(kitgen.InputError) as refused:
        kitgen.write_up(f"vault/{name}" if is_named else "vault")
    [problem] = refused.value.problems
    assert (problem.code, problem.place.file.name) == ("not-notes", name)
    assert what in problem.message and "Xyzzy" not in problem.message
