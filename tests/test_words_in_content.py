"""The bundled templates print no words of their own, and the phrases that they ask for are in content/."""

import re
from html.parser import HTMLParser

import pytest
import yaml
from jinja2 import Environment, nodes

import kitgen
from kitgen.base.bundled import CONTENT, TEMPLATES
from kitgen.base.words import bundled_words

WORDLESS = [
    path
    for folder in ("", "write-up", "creative-writer", "left-coast")
    for path in sorted((TEMPLATES / folder).glob("*.j2"))
    # The starters of a log are files to type in, not pages.
    if not path.name.endswith("-session.md.j2")
]
# These macros and captured blocks write CSS, attributes or keys, not words.
INSIDE_TAGS = {"at", "box", "inks", "line", "path", "place", "state", "stroke", "style_of"}
# What these are given is not printed: it is a key, a font's name, or a message for the terminal.
NOT_PRINTING = {"phrase", "counted", "refuse", "refuse_at", "check", "check_list"}
FONTS = re.compile(r"Alegreya Sans|Fira Sans|Righteous|Kalam|DM Serif Display|Zilla Slab|^(Regular|Bold|Italic)$")
SPOKEN_ATTRIBUTES = {"alt", "aria-label", "title", "placeholder"}
WORD = re.compile(r"[^\W\d_]+")
# Keys, classes and icons are in lower case, and end in no stop.
PROSE = re.compile(r"\b[A-Z][a-z]+|\b[A-Z]{2,}\b|[a-z][.?!…]$")


class Page(HTMLParser):
    """The words that a reader of some HTML would see or hear."""

    def __init__(self, html):
        super().__init__()
        self.words = []
        self.feed(re.sub(r"<style>.*?</style>", "", html, flags=re.DOTALL))
        self.close()

    def handle_starttag(self, tag, attrs):
        for name, value in attrs:
            if name in SPOKEN_ATTRIBUTES:
                self.handle_data(value)

    def handle_data(self, data):
        self.words += WORD.findall(data)


def called(node):
    """The name of the function or macro, if this is a call."""
    if not isinstance(node, nodes.Call):
        return ""
    return getattr(node.node, "name", "") or getattr(node.node, "attr", "")


def alternatives(node):
    """The expressions that this one chooses among."""
    if isinstance(node, nodes.CondExpr):
        branches = [node.expr1, node.expr2]
    elif isinstance(node, nodes.Or):
        branches = [node.left, node.right]
    elif isinstance(node, nodes.List):
        branches = node.items
    else:
        return [node]
    return [text for branch in branches if branch for text in alternatives(branch)]


def own_text(node):
    """All that a template writes by itself, in every branch, with a 0 for each value."""
    if isinstance(node, nodes.Macro) and node.name in INSIDE_TAGS:
        return ""
    if isinstance(node, nodes.AssignBlock) and node.target.name in INSIDE_TAGS:
        return ""
    if not isinstance(node, nodes.Output):
        return "".join(map(own_text, node.iter_child_nodes()))
    parts = [text for child in node.nodes for text in alternatives(child)]
    return "".join(str(part.as_const()) if type(part) in (nodes.TemplateData, nodes.Const) else "0" for part in parts)


def strings(node):
    """The quoted strings that could reach the page, such as the label given to a macro."""
    if isinstance(node, nodes.Const) and isinstance(node.value, str):
        yield node.value
    elif called(node) not in NOT_PRINTING:
        for child in node.iter_child_nodes():
            yield from strings(child)


def english_in(source):
    tree = Environment().parse(source)
    return Page(own_text(tree)).words + [text for text in strings(tree) if PROSE.search(FONTS.sub("", text))]


def phrase_calls(path):
    return [
        call for call in Environment().parse(path.read_text("utf-8")).find_all(nodes.Call) if called(call) == "phrase"
    ]


def keys_in(written, above=""):
    for key, value in written.items():
        yield f"{above}{key}"
        if isinstance(value, dict):
            yield from keys_in(value, f"{above}{key}.")


def name_of(path):
    return path.relative_to(TEMPLATES).as_posix()


@pytest.mark.parametrize("path", WORDLESS, ids=name_of)
def test_a_template_prints_no_english_of_its_own(path):
    assert english_in(path.read_text("utf-8")) == []


@pytest.mark.parametrize(
    "source",
    [
        "<p>{{ count }} cards</p>",
        "<p>{{ noun }}{{ 's' if count != 1 }}</p>",
        '<img alt="a picture" src="{{ address }}">',
        "{{ f.field(0, 0, 20, 'name', 'Name') }}",
        "{% macro note() %}{% if late %}too late{% endif %}{% endmacro %}",
    ],
)
def test_english_would_be_noticed(source):
    assert english_in(source)


@pytest.mark.parametrize("game", ["", "creative-writer", "left-coast"])
def test_every_phrase_that_a_template_names_exists_and_is_given_its_values(game):
    files = [CONTENT / "words.yaml", CONTENT / game / "words.yaml"]
    groups = {key for file in files for key in keys_in(yaml.load(file.read_bytes(), yaml.BaseLoader))}
    templates = [*(TEMPLATES / game).glob("*.j2"), *TEMPLATES.glob("write-up/*.j2")]
    calls = [call for path in templates for call in phrase_calls(path)]
    assert calls
    for call in calls:
        for key in alternatives(call.args[0]):
            if isinstance(key, nodes.Const) and not call.dyn_kwargs:
                for count in (0, 1, 2):
                    values = {argument.key: count for argument in call.kwargs}
                    bundled_words(game).say(key.value, **values)
            elif isinstance(key, nodes.Concat) and isinstance(key.nodes[0], nodes.Const):
                assert key.nodes[0].value.rpartition(".")[0] in groups


def test_a_copy_of_a_kit_prints_its_own_words(project):
    assert project.run("new", "kit", "trial", "--from", "creative-writer").exit_code == 0
    words = (CONTENT / "creative-writer/words.yaml").read_text("utf-8")
    project.write("trial/words.yaml", words.replace("bank: Royalties", "bank: Tantiemen"))
    with (project.folder / "trial/kit.yaml").open("a") as file:
        file.write("words: words.yaml\n")
    assert "tantiemen" in project.build("money", only=["money"]).text().casefold().replace(" ", "")


def test_a_kit_of_no_game_can_borrow_a_games_template_with_its_words(project):
    front = """{% from "kitgen/creative-writer/effects.html.j2" import rules with context %}
    <p style="margin: 9mm">{{ rules({"op": "draw", "amount": 2}) }}"""
    assert "Draw 2 cards" in project.deck(front=front).build().text()


def test_a_translated_flag_is_in_the_report_but_not_in_the_terminal(project):
    project.write("trial/de.yaml", "playtest: {flags: {cut_off: 'Schluss nach {rounds} Runden.'}}")
    project.write("trial/kit.yaml", "extends: creative-writer\nwords: de.yaml\ncomponents: {cards: {cards: few.yaml}}")
    cards = (CONTENT / "creative-writer/cards.yaml").read_text("utf-8")
    project.write("trial/few.yaml", cards.replace("type: genre\n", "type: genre\n  count: 0\n"))
    result = kitgen.playtest("trial", games=1, players=2)
    assert "could not end" in " ".join(result.notes)
    assert "Runden" in project.pdf("playtest").text()
