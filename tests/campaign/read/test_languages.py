"""Campaigns and kits in other languages than English."""

import re
from datetime import date, timedelta
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from paper import Pdf

import kitgen
from kitgen.base.bundled import CONTENT
from kitgen.base.languages import date_in_full
from kitgen.base.words import TRANSLATIONS
from kitgen.campaign.read.dates import settled
from kitgen.campaign.read.language import language_of

STORIES = {
    "de": "Wir kamen in der Nacht zu der Mühle, und das Rad drehte sich. Sie ist nicht von hier, und er log.",
    "es": "Llegamos al molino por la noche y la rueda giraba. Ella no es de aquí, y se fue con un saco de arena.",
    "fr": "Nous sommes arrivés au moulin dans la nuit, et la roue tournait. Elle est partie avec un sac de sel.",
    "it": "Siamo arrivati al mulino di notte e la ruota girava. Lei non è di qui, e se ne va con un sacco per il re.",
    "pt": "Chegamos ao moinho de noite e a roda girava. Ela não é da vila, e saiu com um saco de areia para o rio.",
    "sv": "Vi kom till kvarnen på natten och hjulet snurrade. Hon är inte från byn, och det var en säck med sand.",
}
LANGUAGES = list(STORIES)


def site(name="index"):
    return re.sub(r"(?s)<style>.*?</style>", "", Path(f"output/vault/{name}.html").read_text("utf-8"))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_language_is_guessed_with_a_note_and_dates_are_in_it(project, lang):
    written = date_in_full(date(2026, 3, 14), lang)
    project.write("vault/Session 1.md", f"---\ndate: {written}\n---\n{STORIES[lang]}")
    result = kitgen.write_up("vault", formats=["html"])
    assert f"lang: {lang}" in " ".join(result.notes) and "model-translated" in " ".join(result.notes)
    assert f'<html lang="{lang}"' in site() and written in site("session-01") and ">Search<" not in site()


def test_a_stated_language_is_not_guessed(project):
    project.write("vault/Session 1.md", STORIES["de"])
    project.write("vault/campaign.yaml", "lang: en")
    assert not kitgen.write_up("vault", formats=["html"]).notes and ">Search<" in site()


def test_a_language_with_no_words_here_is_not_taken_for_one_that_has():
    polish = "Dotarliśmy do młyna w nocy i koło się kręciło. Młynarka nie jest stąd, a na progu leżał worek z piaskiem."
    assert language_of([polish] * 20) == "en"


def test_front_matter_folders_navigation_and_a_sites_title_are_understood(project):
    project.write("vault/quartz.config.ts", 'const config = {\n    pageTitle: "Die trockene Mühle",\n}')
    project.write("vault/content/Orte/Burg Falk.md", "Geheim.")
    way = "<< [[Sitzung 0|Zurück]] | [[Start|HOME]] >>"
    text = (
        f"---\nTitel: Das Rad\nDatum: 25.8.2023\n---\n{way}\n{STORIES['de']} Dann zur [[Burg Falk]].\n\n[[Burg Falk]]"
    )
    project.write("vault/content/Sitzungen/Sitzung 1.md", text)
    kitgen.write_up("vault", formats=["html"])
    page = site("session-01")
    assert all(words in page for words in ("Die trockene Mühle", "Das Rad", "25. August 2023"))
    assert "Zurück<" not in page and "HOME" not in page and "Orte" in site("world")
    assert page.partition("Dann zur")[2].count("Burg Falk") >= 2


def test_files_named_by_dates_are_put_in_order(project):
    for name, word in (("28-02-2026", "First"), ("07-03-2026", "Second")):
        project.write(f"vault/Sessions/{name}.md", f"{word} we walked.")
    kitgen.write_up("vault", formats=["html"])
    assert "First" in site("session-01") and "7 March 2026" in site("session-02")


@given(st.dates(date(2001, 1, 1), date(2040, 1, 1)), st.sampled_from(["%d/%m/%y", "%m/%d/%Y", "%d.%m.%Y", "%m-%d-%Y"]))
def test_weekly_dates_read_back_in_either_order(first, form):
    days = [first + timedelta(weeks=week) for week in range(3)]
    assert settled([day.strftime(form) for day in days]) == [day.isoformat() for day in days]


def test_one_date_that_reads_both_ways_is_not_guessed():
    assert settled(["03/06/21"]) == ["03/06/21"]


def phrases(written, above=""):
    for key, value in written.items():
        if isinstance(value, dict):
            yield from phrases(value, f"{above}{key}.")
        else:
            yield f"{above}{key}", value


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", ["", "any", "left-coast", "creative-writer"])
def test_a_translation_says_what_it_is_and_has_every_phrase_with_its_values(game, lang):
    text = (TRANSLATIONS / game / f"{lang}.yaml").read_text("utf-8")
    english = dict(phrases(yaml.load((CONTENT / game / "words.yaml").read_bytes(), yaml.BaseLoader)))
    translated = dict(phrases(yaml.load(text, yaml.BaseLoader)))
    assert "Model-translated" in text.partition("\n")[0] and translated.keys() <= english.keys()
    lacking = {key for key in english.keys() - translated.keys() if not key.startswith("playtest.")}
    assert lacking <= {"write_up.months", "designs.label"}
    for key, phrase in translated.items():
        values = set(re.findall(r"\{(\w+)\}", phrase)) - {"count", "in_full"}
        assert values <= set(re.findall(r"\{(\w+)\}", english[key])), key


def test_a_kits_language_chooses_its_captions_and_its_plan(project):
    project.deck()
    with (project.folder / "trial/kit.yaml").open("a") as file:
        file.write("\nlang: de\n")
    assert "Bogen 1 von 1" in project.build().text()
    assert "card stock" not in (project.folder / "output/trial/index.html").read_text("utf-8")


@pytest.mark.parametrize(("count", "said"), [(1, "1 karta"), (3, "3 karty"), (5, "5 kart"), (22, "22 karty")])
def test_plurals_follow_the_language(project, count, said):
    project.deck(front=f'<p style="margin: 9mm">{{{{ phrase("counts.cards", count={count}) }}}}.')
    project.write("trial/pl.yaml", 'counts: {cards: {one: 1 karta, few: "{count} karty", other: "{count} kart"}}')
    with (project.folder / "trial/kit.yaml").open("a") as file:
        file.write("\nlang: pl\nwords: pl.yaml\n")
    assert f"{said}." in project.build().text()


@pytest.mark.slow
@pytest.mark.parametrize("lang", LANGUAGES)
def test_left_coasts_pages_have_room_for_each_language(project, common_cache, lang):
    project.write("fog/session-01.md", (CONTENT / "fog-index/session-01.md").read_bytes())
    project.write("fog/campaign.yaml", f"lang: {lang}")
    assert not kitgen.write_up("fog", formats=["pdf"]).warnings
    assert "Setting Chart" not in Pdf(project.folder / "output/fog/chart.pdf").text()
    assert "Contents" not in Pdf(project.folder / "output/fog/book.pdf").text()
