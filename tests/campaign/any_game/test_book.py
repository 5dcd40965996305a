"""The book to keep: short sessions run on, and it folds as a booklet."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from paper import Pdf

from kitgen.render.press.booklets import in_signatures

PLACES = ("Eelgate", "Harrow", "Saltby", "Wick")


def test_short_sessions_share_a_page_and_the_contents_know_it(notes):
    notes.publish({f"Session {at}.md": f"We slept at {place}." for at, place in enumerate(PLACES, 1)}, formats=["pdf"])
    book = Pdf(notes.folder / "book.pdf")
    pages = [next(page for page in range(2, len(book)) if place in book.text(page)) for place in PLACES]
    assert pages[0] == pages[1] and pages[-1] - pages[0] <= 1
    assert book.find("Eelgate", pages[0])[0].y < book.find("Session 2", pages[0])[0].y
    # The cover and the contents come before page 1.
    assert all(f"at {place}. {page - 1}" in book.text(1) for place, page in zip(PLACES, pages, strict=True))


def test_the_margins_of_facing_pages_mirror(notes):
    notes.publish("\n\n".join(f"Marker {number} stood in the sand." for number in range(150)), formats=["pdf"])
    book = Pdf(notes.folder / "book.pdf")
    first, second, third = (min(spot.x for spot in book.find("Marker", page)) for page in (3, 4, 5))
    assert first == pytest.approx(third, abs=0.5) and second - first > 5


def test_a_booklet_has_the_cover_on_the_right_of_its_first_side_and_is_kept_up_to_date(notes):
    notes.write({"campaign.yaml": "title: Harrow"}).publish("We slept.", formats=["pdf", "md"], booklet=True)
    notes.publish("We woke at Eelgate.", formats=["pdf", "md"])
    booklet = Pdf(notes.folder / "book-booklet.pdf")
    assert tuple(booklet.size()) == pytest.approx((297, 210), abs=0.5) and len(booklet) % 2 == 0
    assert max(spot.x for spot in booklet.find("Harrow")) > 148.5 and "Eelgate" in booklet.text()


@given(st.integers(1, 60), st.integers(1, 10))
def test_folded_bundles_read_in_order(sheets, in_a_bundle):
    printed, read = in_signatures(4 * sheets, 4 * in_a_bundle), []
    for start in range(0, sheets, in_a_bundle):
        bundle = printed[start : start + in_a_bundle]
        read += [page for outside, inside in bundle for page in (outside[1], inside[0])]
        read += [page for outside, inside in reversed(bundle) for page in (inside[1], outside[0])]
    assert read == list(range(4 * sheets))


def test_a_folder_for_each_session_names_its_one_note(notes):
    files = {"2026-03-14 The Mill/notes.md": "We slept.", "2026-03-21 The Ford/notes.md": "We waded."}
    assert "The Ford" in notes.publish(files).words("session-02") and "We waded." in notes.words("session-02")
