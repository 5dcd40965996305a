"""A write-up is skipped only while nothing that it depends on has changed."""

import time
from pathlib import Path

import pytest

import kitgen
from kitgen.campaign.publish import writing

PAGE = Path("output/vault/session-02.md")


def publish(**options):
    return kitgen.write_up("games/vault", formats=["md"], **options)


@pytest.fixture
def runs(project, monkeypatch):
    """The write-ups that have really been made since the first."""
    project.write("games/vault/Session 1.md", "We slept.")
    project.write("games/vault/Session 2.md", "We met the baron.")
    # A file's date is coarser than the clock.
    time.sleep(0.05)
    publish()
    made, write = [], writing.write_documents
    monkeypatch.setattr(writing, "write_documents", lambda *given: made.append(1) or write(*given))
    return made


def test_with_nothing_changed_the_same_is_said_and_nothing_is_made(runs):
    again = publish()
    assert not runs and again == publish(cache=False) and runs


def test_a_passage_that_is_now_hidden_goes(runs, project):
    project.write("games/vault/Session 2.md", "We met ||the baron||.")
    publish()
    assert "baron" not in PAGE.read_text("utf-8")


def test_a_new_decision_in_the_folder_above_is_heeded(runs, project):
    project.write("games/campaign.yaml", "withhold: [vault/Session 2.md]")
    assert [file.path.name for file in publish().files] == ["session-01.md"]


def test_a_deleted_file_is_made_again(runs):
    PAGE.unlink()
    publish()
    assert "baron" in PAGE.read_text("utf-8")


def test_other_options_are_another_write_up(runs):
    publish(base_url="https://example.org/")
    assert "example.org" in Path("output/vault/chat/session-02.txt").read_text("utf-8")


def test_an_edition_with_secrets_is_never_remembered(runs):
    publish(spoilers=True)
    publish(spoilers=True)
    assert len(runs) == 2


def test_a_new_title_in_the_site_generators_settings_is_taken(project):
    project.write("site/docs/Session 1.md", "We slept.")
    for title in ("Harrow", "Eelgate"):
        project.write("site/mkdocs.yml", f"site_name: {title}")
        time.sleep(0.05)
        [written] = kitgen.write_up("site/docs", formats=["md"]).files
        assert title in written.contents
