"""A game's own signs and icons, and its translations."""

import json

import pytest
from PIL import ImageChops

import kitgen

MAGENTA = (255, 0, 255)
FRONT = '<p style="margin: 9mm; color: #f0f; font-size: 20pt">{{ card.text | markup }}</p>'
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{}</svg>'
ON_BLACK = SQUARE.format('<path d="M0 0h512v512H0z"/><path fill="#fff" d="M0 0h512v256H0z"/>')


def kit(project, text, head="", **files):
    project.deck(json.dumps([{"text": text}]), front=FRONT, file="cards.json")
    project.write("trial/kit.yaml", head + "\n" + (project.folder / "trial/kit.yaml").read_text())
    for name, content in files.items():
        project.write(f"trial/{name}", content)
    return project


def test_symbols_become_breaks_icons_and_other_words(project):
    head = 'symbols: {"%n": "\\n", "💡": lightbulb, VP: "**points**"}'
    pdf = kit(project, "One%nTwo 💡\ufe0f VP VPN pay:coins:", head).build(strict=True)
    assert pdf.find("Two")[0].y > pdf.find("One")[0].bottom
    assert pdf.text().count("points") == 1 and "VPN" in pdf.text() and "coins" not in pdf.text()


@pytest.mark.parametrize(
    ("text", "head", "files", "height"),
    [
        ("@[Coin]", 'symbols: {"@[Coin]": c.svg}', {"c.svg": SQUARE.format('<rect width="512" height="512"/>')}, 7.8),
        (":3d-axe:", "icons: set", {"set/lorc/3d_axe.svg": ON_BLACK}, 3.9),
        (":sword:", "", {"icons/lorc/sword.svg": ON_BLACK, "icons/license.txt": "By Lorc"}, 3.9),
    ],
)
def test_an_icon_of_one_colour_takes_the_texts(project, text, head, files, height):
    left, top, right, bottom = kit(project, text, head, **files).build(strict=True).patch(MAGENTA)
    assert (right - left, bottom - top) == pytest.approx((7.8, height), abs=0.6)


def test_a_coloured_icon_keeps_its_colours(project):
    icon = SQUARE.format('<rect width="512" height="512" fill="#0f0"/>')
    assert kit(project, ":gem:", **{"icons/gem.svg": icon}).build().patch((0, 255, 0))


def test_an_iconify_set_is_used_by_name_and_credited(project):
    icons = {"prefix": "mine", "width": 10, "height": 10, "aliases": {"slab": {"parent": "block"}}}
    icons["icons"] = {"block": {"body": '<path fill="currentColor" d="M0 0h10v10H0z"/>'}}
    icons["info"] = {"name": "Block Icons", "author": {"name": "<Blocks Inc>"}, "license": {"title": "CC BY 3.0"}}
    assert kit(project, ":slab:", "icons: set.json", **{"set.json": json.dumps(icons)}).build().patch(MAGENTA)
    assert "Block Icons, &lt;Blocks Inc&gt;, CC BY 3.0" in (project.folder / "output/trial/index.html").read_text(
        "utf-8"
    )


def test_an_iconify_package_is_credited_from_its_info_and_an_alias_may_lead_to_another(project):
    icons = {"prefix": "mine", "aliases": {"tile": {"parent": "slab"}, "slab": {"parent": "block"}}}
    icons["icons"] = {"block": {"body": '<path fill="currentColor" d="M0 0h16v16H0z"/>'}}
    files = {"icons/mine/icons.json": icons, "icons/mine/info.json": {"name": "Blocks", "license": {"title": "MIT"}}}
    assert kit(project, ":tile:", "", **{name: json.dumps(data) for name, data in files.items()}).build().patch(MAGENTA)
    assert "Blocks, MIT" in (project.folder / "output/trial/index.html").read_text("utf-8")


def test_a_misspelt_icon_or_a_damaged_set_is_an_error(project):
    assert 'kit.yaml:1: error: there is no icon "lightbolb"' in kit(project, "a", "symbols: {a: lightbolb}").errors()[0]
    assert "Iconify" in kit(project, "a", "icons: set.json", **{"set.json": "[1]"}).errors()[0]


@pytest.mark.parametrize("layout", ["design: classic", "size: poker"])
def test_a_translation_keeps_the_pictures_and_says_what_it_lacks(project, layout):
    project.write("trial/cards.csv", "name,name_ru,text,Text (RU)\nSword,Меч,Cut.,Руби.\nShield,Щит,Block.,")
    project.write("trial/ru.yaml", "captions: {sheet: 'Лист {number}'}")
    project.write(
        "trial/kit.yaml", f"words_ru: ru.yaml\ncomponents:\n  deck: {{kind: deck, cards: cards.csv, {layout}}}"
    )
    english, russian = project.build(strict=True), project.build(lang="ru", draft=True)
    assert "Меч" not in english.text() and "Лист" not in english.text()
    assert (
        all(words in russian.text(0) for words in ("Меч", "Руби.", "Block.", "Лист 1"))
        and "Sword" not in russian.text()
    )
    [warning] = project.warnings
    assert "cards.csv:3" in warning and '"Text (RU)" is blank' in warning
    [name] = english.find("Sword")
    picture = [4 * round(edge) for edge in (name.x - 10, name.bottom + 8, name.x + 25, name.bottom + 35)]
    # A name in a fallback font is laid out in the other way, which rounds the picture's place differently.
    difference = ImageChops.difference(english.image().crop(picture), russian.image().crop(picture))
    assert max(most for _, most in difference.getextrema()) <= 3


def test_a_language_that_nothing_is_in_is_an_error_and_the_earlier_file_stays(project):
    german = project.deck("name,name_de\nSword,Schwert", file="cards.csv").build(lang="de").data
    [error] = project.errors(lang="fr", draft=True)
    assert 'kit.yaml: error: nothing here ends in "_fr"' in error
    assert [(found.code, found.severity) for found in kitgen.check("trial", lang="fr")] == [("untranslated", "error")]
    assert project.pdf().data == german
    assert "Sword" in project.build(lang="EN", strict=True).text()


@pytest.mark.parametrize(
    ("cards", "fault"),
    [
        ("name,name_de,text,text_de\nSword,Schwert,Cut.,", '"text_de" is blank'),
        ("name,name_de,text,text_fr\nSword,Schwert,Cut.,Coupe.", 'there is no column "text_de"'),
    ],
)
def test_a_card_that_is_left_in_another_language_stops_a_build_and_an_export(project, cards, fault):
    [error] = project.deck(cards, file="cards.csv").errors(lang="de")
    assert error.startswith(f'cards.csv:2: error: {fault}, so "Cut." is not translated')
    assert [found.severity for found in kitgen.check("trial", lang="de")] == ["error"]
    for to in ("pdf", "mpc", "gamecrafter"):
        with pytest.raises(kitgen.InputError, match="not translated"):
            kitgen.export("trial", to, lang="de")
    assert not (project.folder / "output").exists()


def test_a_blank_translation_in_a_sheets_data_is_an_error(project):
    project.write("trial/sheet.j2", "<p>{{ data.rule }}</p>")
    project.kit(aid={"kind": "sheet", "template": "sheet.j2", "data": {"rule": "Draw.", "rule_de": ""}})
    [error] = project.errors(lang="de")
    assert '"rule_de" is blank' in error


def test_an_untranslated_card_stops_nothing_if_it_is_allowed_or_not_printed(project):
    done, blank = {"name": "Sword", "name_de": "Schwert"}, {"name": "Excalibur", "name_de": ""}
    project.kit(deck={"kind": "deck", "cards": [done, blank], "allow": "untranslated"})
    assert "Excalibur" in project.build(lang="de", strict=True).text()
    project.kit(
        deck={"kind": "deck", "cards": [done, blank | {"count": 0}]}, more={"kind": "deck", "cards": [done, blank]}
    )
    assert "Schwert" in project.build(lang="de", only="deck").text()
    assert "Schwert" in project.build("deck-picked", lang="de", cards="Schwert").text()


def test_a_campaign_can_replace_kitgens_words(project):
    project.write("notes/Session 1.md", "We met [[Ida]].")
    project.write("notes/campaign.yaml", "game: any\nwords: de.yaml")
    project.write("notes/de.yaml", "language: de")
    kitgen.write_up("notes", formats=["html"])
    assert '<html lang="de"' in (project.folder / "output/notes/index.html").read_text("utf-8")
