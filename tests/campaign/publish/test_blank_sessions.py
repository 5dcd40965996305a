"""A session that has been started, and not yet typed up. Everyone here is invented."""

from pathlib import Path

import pypdfium2
import pytest

import kitgen

SESSIONS = {
    "left-coast": "/author Vern K. Dace | player: Ana | gm: Ben\n\n## The porch\n\nIt rains.\n",
    "any": "We met [[Orla]].\n\n- [ ] Find the sand\n",
}


def printed():
    texts = []
    for name in ("book.pdf", "next-session.pdf"):
        with pypdfium2.PdfDocument(Path("output/log", name).read_bytes()) as pdf:
            texts.append([page.get_textpage().get_text_range() for page in pdf])
    return texts


@pytest.mark.parametrize("game", SESSIONS)
def test_a_blank_last_session_changes_neither_the_book_nor_the_handout(project, game):
    project.write("log/session-01.md", f"---\ngame: {game}\n---\n{SESSIONS[game]}")
    assert not any("nothing in it" in note for note in kitgen.write_up("log", formats=["pdf"]).notes)
    before = printed()
    assert project.run("new", "session", "log").exit_code == 0
    result = kitgen.write_up("log", formats=["pdf"])
    assert printed() == before
    assert Path("output/log/session-02.pdf").is_file()
    assert any("session-02.md: note: this session has nothing in it yet" in note for note in result.notes)


@pytest.mark.parametrize("game", SESSIONS)
def test_a_blank_last_session_changes_no_page_of_the_site(project, game):
    def site():
        kitgen.write_up("log", formats=["html"], base_url="https://example.org/log/")
        files = (file for file in Path("output/log").rglob("*") if file.suffix in (".html", ".xml"))
        return {file: file.read_text("utf-8") for file in files if file.stem != "session-02"}

    project.write("log/session-01.md", f"---\ngame: {game}\n---\n{SESSIONS[game]}")
    before = site()
    project.write("log/session-02.md", "---\ndate: 2026-03-14\n---\n")
    assert site() == before
