from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.render.art.grounds import GROUNDS
from kitgen.render.art.icons import icon_names, layers
from kitgen.render.art.inks import Inks
from kitgen.render.art.pictures import Composition, compose
from kitgen.render.art.subjects import motif_for


def test_every_icon_has_a_silhouette():
    assert all(layers(name).silhouette for name in icon_names())


@given(st.sampled_from(sorted(GROUNDS)), st.floats(1, 12), st.floats(1, 12), st.text())
def test_the_same_arguments_give_the_same_well_formed_picture(ground, width, height, seed):
    arguments = Composition("ghost", "key", ground, seed), Inks.of("teal"), width, height
    assert compose(*arguments) == compose(*arguments)
    assert len(ElementTree.fromstring(compose(*arguments))) >= 4


def test_every_ground_prints_differently_and_fills_its_box(project):
    cards = "".join(f"- {{art: {{motif: ghost, ground: {ground}}}}}\n" for ground in GROUNDS)
    front = '<div class="full-bleed" style="background: red"></div>'
    front += '<img class="full-bleed" src="{{ art(card.art, 40, 40) }}">'
    pdf = project.deck(cards, front=front, size="40x40mm").build(strict=True)
    image = pdf.image()
    corners = [(25 + 40 * (n % 4), 8.5 + 40 * (n // 4)) for n in range(len(GROUNDS))]
    crops = [image.crop((x * 4 + 2, y * 4 + 2, x * 4 + 158, y * 4 + 158)) for x, y in corners]
    assert len({crop.tobytes() for crop in crops}) == len(GROUNDS)
    assert not any(colour == (255, 0, 0) for crop in crops for _, colour in crop.getcolors(99999))


@pytest.mark.parametrize(("name", "motif"), [("Old Anchors", "anchor"), ("Dark Forest", "forest"), ("Zzyzx", None)])
def test_a_motif_is_chosen_for_the_subject(name, motif):
    assert motif_for(name) == motif


@pytest.mark.parametrize(
    ("ground", "weather", "width", "expected"),
    [
        ("dunse", "fog", 40, 'cards.yaml:2: error: unknown ground "dunse"'),
        ("dunes", "fogg", 40, 'cards.yaml:3: error: unknown weather "fogg"'),
        ("dunes", "fog", 0, 'front.j2:1: error: card "Pilot": a picture needs a width'),
    ],
)
def test_a_mistake_in_a_picture_is_reported_at_its_own_line(project, ground, weather, width, expected):
    front = f'<img src="{{{{ art("", {width}, ground=card.ground, weather=card.weather) }}}}">'
    [error] = project.deck(f"- name: Pilot\n  ground: {ground}\n  weather: {weather}", front=front).errors()
    assert error.startswith(expected)
