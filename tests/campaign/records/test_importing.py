"""`new campaign --from`, the first time and the next."""

import re
from pathlib import Path

import chats
import pytest
from chats import GM, Line, evening

from kitgen.studio.campaigns import arrivals


def notes():
    return {file.name: file.read_text("utf-8") for file in sorted(Path("game").glob("*.md"))}


@pytest.mark.parametrize("program", [chats.foundry, chats.roll20, chats.fantasy_grounds, chats.discord])
def test_the_notes_tell_what_the_chat_itself_does(project, publish, bring_in, program):
    file = project.write("chats/export.dat", program(evening()))
    bring_in(file)

    def story(log, **edition):
        return publish(log, **edition).words().partition("Session 1")[2].rpartition("loft")[0]

    assert story("game") == story(file) and "lantern" in story("game") and "xyzzy" not in story("game")
    assert "xyzzy" in story("game", **({"spoilers": True} if program is chats.discord else {"player": "Wren"}))


@pytest.mark.parametrize(
    "typed",
    [
        "/secret Wren: She reads the miller's post.",
        "# The door is marked with a sign.",
        "The sign says <b>keep out</b> & <!-- nothing else --> today.",
        "The card reads [[Orla]] | hidden | and %% more %% besides.",
        "1. The first rule of the mill is silence.",
        "GM ONLY",
        "Keeper only: that is what the brass plate says.",
        "A {{ brace }} and `tick` and ==bars== are carved there.",
    ],
)
def test_what_was_typed_stays_text(project, publish, bring_in, typed):
    file = project.write(
        "chats/chat.json", chats.foundry([*evening(), Line("act", "ana_77", f"Wren reads on.\n{typed}")])
    )
    bring_in(file)
    for book in (publish(file), publish("game")):
        assert typed in book.words().replace("’", "'") and not book.result.warnings


def test_the_guesses_are_written_down_and_can_be_changed(project, bring_in):
    file = project.write("chat.json", chats.discord(evening()))
    bring_in(file)
    settings = Path("game/campaign.yaml")
    assert "ana_77: Wren" in settings.read_text() and f"{GM}: GM" in settings.read_text()
    settings.write_text(settings.read_text().replace("ana_77: Wren", "ana_77: Wren Alder") + "theme: horror  # mine\n")
    bring_in(file)
    assert list(notes()) == ["session-01.md"] and 'Wren Alder: "Stay' in notes()["session-01.md"]
    assert "horror  # mine" in settings.read_text()


def test_the_same_export_again_changes_nothing(project, bring_in):
    file = project.write("chat.json", chats.foundry(evening()))
    bring_in(file)
    before = {path: path.read_bytes() for path in Path("game").iterdir()}
    assert "Nothing is new" in bring_in(file) and before == {path: path.read_bytes() for path in Path("game").iterdir()}


def test_a_later_export_leaves_edited_renamed_and_deleted_sessions(project, bring_in):
    played = [*evening(), *evening(7, "tower"), *evening(14, "ford")]
    bring_in(project.write("chat.json", chats.foundry(played)))
    Path("game/session-01.md").write_text("My own words.")
    Path("game/session-02.md").rename("game/Session 2 - The Tower.md")
    Path("game/session-03.md").unlink()
    before = notes()
    bring_in(project.write("later.json", chats.foundry([*played, *evening(21, "chapel")])))
    *kept, (name, new) = notes().items()
    assert dict(kept) == before and name == "session-04.md" and "chapel" in new and "tower" not in new


def test_a_chat_that_was_cleared_since_only_adds(project, bring_in):
    bring_in(project.write("chat.json", chats.foundry(evening())))
    bring_in(project.write("chat.json", chats.foundry(evening(7, "tower"))))
    assert ["of the mill" in text for text in notes().values()] == [True, False]


@pytest.mark.parametrize(("is_edited", "sessions"), [(False, 1), (True, 2)])
def test_the_rest_of_a_session_that_was_exported_half_way_is_not_lost(project, bring_in, is_edited, sessions):
    bring_in(project.write("chat.json", chats.foundry(evening())))
    if is_edited:
        Path("game/session-01.md").write_text("My own words.")
    bring_in(project.write("chat.json", chats.foundry([*evening(), Line("say", "ana_77", '"One thing more."')])))
    assert len(notes()) == sessions and "".join(notes().values()).count("One thing more") == 1
    assert "".join(notes().values()).count("flour") == (0 if is_edited else 1)


def test_pasted_evenings_with_no_dates_are_kept_apart(project, bring_in):
    bring_in(project.write("one.txt", chats.roll20_text(evening())))
    bring_in(project.write("two.txt", chats.roll20_text(evening(place="tower")[::-1])))
    assert [text.count("/roll") for text in notes().values()] == [2, 2]


def test_a_folder_of_chats_is_imported_in_the_order_of_their_names_and_only_once(project, bring_in):
    for name, place in (("Session-2/Session 2 Log.md", "tower"), ("Session 10/Session 10 Log.md", "abbey")):
        said = "".join(f'Wren: "We must search floor {floor} of the {place}."\n' for floor in range(5))
        project.write(f"logs/{name}", f"{said}Wren: rolling 1d20\n(\n7\n)\n= 7\n")
    bring_in("logs")
    first, second = notes().values()
    assert "tower" in first and "abbey" in second and "draft: true" in first
    assert "Nothing is new" in bring_in("logs") and len(notes()) == 2
    project.write("logs/plans.md", "The duke is the thief.")
    assert "nothing but such chats" in project.run("new", "campaign", "other", "--from", "logs").output


def test_a_chat_that_is_named_like_a_session_is_read_as_a_chat(project, refusal):
    files = [project.write(f"Sessions/Session {n} Log.md", chats.roll20_text(evening())) for n in (1, 2)]
    assert f'--from "Sessions/{files[1].name}"' in refusal(files[1]).message.replace("\\", "/")


def test_neither_the_narrator_nor_ooc_is_a_character(project, bring_in):
    said = ("The mill wheel turns in the dark.", "A light moves in the loft above you.", "The door of it is barred.")
    lines = "".join(f"Narrator:{line}\n\nOOC: give me a moment for map {n}\n\n" for n, line in enumerate(said))
    bring_in(project.write("chat.txt", chats.roll20_text(evening()) + f"\n{lines}"))
    [session] = notes().values()
    assert "\nA light moves in the loft" in session and not re.search("Narrator|OOC|a moment for map", session)


def test_in_pasted_text_someone_who_never_rolls_is_not_of_the_party(project, bring_in):
    said = "".join(f'Sister Ode:"The abbey has {n} bells, and all are cracked."\n' for n in range(4))
    hidden = "Wren:This message has been hidden.\n\n|Wren|\n|---|\n|3 Successes|\n"
    rolls = "".join(f"{name}: rolling 1d20\n(\n7\n)\n= 7\n" for name in ("Wren", "Tobb"))
    bring_in(project.write("chat.txt", said + hidden + rolls))
    [session] = notes().values()
    assert "/npc Sister Ode" in session and "/pc Wren" in session and not re.search("been hidden|Successes", session)


def test_sessions_are_numbered_on_from_the_users_own(project, bring_in):
    project.write("game/Session 4.md", "We walked.")
    bring_in(project.write("chat.json", chats.foundry(evening())))
    assert list(notes()) == ["Session 4.md", "session-05.md"]


def test_a_damaged_list_of_imports_stops_the_import(project, bring_in):
    bring_in(file := project.write("chat.json", chats.foundry(evening())))
    Path("game/imported.json").write_text('{"sessions": [')
    ran = project.run("new", "campaign", "game", "--from", file)
    assert ran.exit_code == 1 and "imported.json:1" in ran.output and len(notes()) == 1


def test_a_document_that_has_grown_updates_what_is_unedited(project, bring_in):
    text = "## Session 1\nWe found the mill.\nIt was dry.\n\n## Session 2\nWe found the tower.\nIt was tall.\n"
    bring_in(project.write("all.md", text))
    Path("game/session-01.md").write_text("My own words.")
    bring_in(project.write("all (1).md", text.replace("was", "is") + "\n## Session 3\nWe went home.\n"))
    first, second, third = notes().values()
    assert first == "My own words." and "It is tall" in second and "went home" in third


def test_another_document_never_replaces_the_first(project, bring_in):
    bring_in(project.write("one.md", "## Session 1\nWe found the mill.\n\n## Session 2\nWe found the tower.\n"))
    bring_in(project.write("two.md", "## Session 1\nWe sailed north.\n\n## Session 2\nWe sank.\n"))
    assert [text.split()[-1] for text in notes().values()] == ["mill.", "tower.", "north.", "sank."]


def evenings_of_one_name(project):
    for number, place in ((2, "tower"), (10, "abbey")):
        said = "".join(f'Wren: "We must search floor {floor} of the {place}."\n' for floor in range(5))
        project.write(f"logs/Session {number}/chat.txt", f"{said}Wren: rolling 1d20\n(\n7\n)\n= 7\n")


def test_chats_of_one_name_go_by_the_numbers_of_their_folders(project, bring_in):
    evenings_of_one_name(project)
    bring_in("logs")
    first, second = notes().values()
    assert "tower" in first and "abbey" in second


def test_a_campaign_in_the_folder_of_its_chats_can_be_imported_again(project):
    evenings_of_one_name(project)
    first, second = (project.run("new", "campaign", "logs/game", "--from", "logs") for _ in range(2))
    assert "session-02.md" in first.output and "Nothing is new" in second.output


def test_dropped_chats_of_one_name_all_follow_a_change_of_speakers(project):
    evenings_of_one_name(project)
    arrivals.take_in(project.folder / "game", project.folder / "logs")
    settings = Path("game/campaign.yaml")
    settings.write_text(settings.read_text("utf-8").replace("Wren: Wren", "Wren: Captain Vell"), "utf-8")
    arrivals.import_again(project.folder / "game")
    assert ["Captain Vell" in text for text in notes().values()] == [True, True]


def test_a_pasted_spoiler_is_not_taken_for_a_row_of_a_table(project, bring_in):
    said = 'Wren: "We cannot stay in this mill tonight."\n||I have the key in my boot.||\n'
    bring_in(project.write("chat.txt", f"{said}Wren: rolling 1d20\n(\n7\n)\n= 7\n"))
    assert "key in my boot" in "".join(notes().values())
