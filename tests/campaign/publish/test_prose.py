import pytest
from markdown_it import MarkdownIt
from markupsafe import escape

from kitgen.campaign.publish.prose import as_html, as_markdown, curled, plain_markdown

LIVE = [
    "<script>alert(1)</script>",
    "<img src=x onerror=alert(1)>",
    "[x](javascript:alert(1))",
    "[x](JaVaScRiPt&#58;alert(1))",
    "<javascript:alert(1)>",
    "[x][y]\n\n[y]: javascript:alert(1)",
    "![x](data:text/html,hello)",
    r"\\<script>alert(1)</script>",
]


def as_a_blog_would(markdown):
    parser = MarkdownIt("commonmark")
    parser.validateLink = lambda url: True
    return parser.render(markdown)


@pytest.mark.parametrize("typed", LIVE)
def test_html_and_odd_links_stay_text(typed):
    for page in (as_html(typed), as_a_blog_would(as_markdown(typed)), as_a_blog_would(plain_markdown(typed))):
        assert not any(tag in page for tag in ("<script", "<img", "<a "))


def test_emphasis_and_web_links_survive():
    typed = "*Very* [odd](https://example.org/a)"
    for page in (as_html(typed), as_a_blog_would(as_markdown(typed))):
        assert '<em>Very</em> <a href="https://example.org/a">odd</a>' in page


def test_a_plain_value_keeps_its_spaces_and_is_not_markup():
    assert as_a_blog_would("Hack" + str(plain_markdown(". *a*\n# b"))) == "<p>Hack. *a* # b</p>\n"


def test_only_a_wide_table_becomes_paragraphs():
    def table(columns):
        return as_html("\n".join("|" + f"{cell}|" * columns for cell in ("Head", "-", "cell")))

    assert "<table>" in table(6)
    assert "<table>" not in table(7)
    assert table(7).count("<b>Head</b> cell") == 7


def test_quotes_in_values_are_curled():
    assert curled('<p class="a">' + str(escape('"O\'Hara"'))) == '<p class="a">“O’Hara”'
