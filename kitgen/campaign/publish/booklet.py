"""The book as a booklet: its pages at half the paper's size, two to a side, in the order for folding."""

from dataclasses import replace

from kitgen.base.geometry.sizes import Paper, Size
from kitgen.base.words import Words
from kitgen.campaign.publish.document_maker import MadeFile
from kitgen.render.layout.faces import Drawn
from kitgen.render.press.booklets import Booklet

FILE = "book-booklet.pdf"
# In pages. A book of more than the first is too thick to fold, and is made in bundles of the second.
MOST_IN_ONE, SIGNATURE = 64, 32


def half_of(paper: Paper) -> Paper:
    """A sheet folded once."""
    return replace(paper, size=Size(paper.size.height / 2, paper.size.width))


def booklet_of(book: MadeFile, paper: Paper, words: Words) -> MadeFile:
    """From a book that has been set on `half_of` the paper."""
    pages = [Drawn(book.data, range(number, number + 1)) for number in range(book.pages)]
    padded = [*pages, *[None] * (-book.pages % 4)]
    sideways, signature = Size(paper.size.height, paper.size.width), SIGNATURE if book.pages > MOST_IN_ONE else 0
    booklet = Booklet(padded, half_of(paper).size, sideways, book.title, words, flip="short", signature=signature)
    return MadeFile(booklet.pdf("front", "back"), len(padded) // 2, book.title)


def how_to_print(booklet: MadeFile) -> str:
    bundles = f" in bundles of {SIGNATURE // 4} sheets" if 2 * booklet.pages > MOST_IN_ONE else ""
    return f"two-sided, flip on the short edge, and fold{bundles}"
