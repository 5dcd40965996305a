import pytest
from paper import same_pixels
from PIL import Image

BOX = '<div {} style="position: absolute; left: 5mm; top: 5mm; width: 50mm; height: 30mm; font-size: 12pt">{}</div>'
FITTED = BOX.format("data-fit", "{{ card.text | markup }}")


def deck_of(*texts):
    return "".join(f'- name: Card {n}\n  text: "{text}"\n' for n, text in enumerate(texts))


def test_only_the_long_card_shrinks_and_its_last_word_is_in_the_box(project):
    pdf = project.deck(deck_of("Short", "word " * 60 + "Last"), front=FITTED).build()
    [short], [last] = pdf.find("Short"), pdf.find("Last")
    assert short.size == pytest.approx(12, abs=0.05)
    assert 6 <= last.size < 10
    assert 15.15 + 5 + 24 < last.bottom < 15.15 + 5 + 30.2


def test_fit_shrinks_nested_sizes_fixed_leading_and_long_words(project):
    front = BOX.format("data-fit", '<p style="font: 14pt/30pt Fira Sans">{{ card.text | markup }}</p>')
    pdf = project.deck(deck_of("W" * 15, r"a\nb\nc\nLast"), front=front).build()
    assert pdf.find("W" * 15)[0].right <= 9.75 + 55.2
    assert pdf.find("Last")[0].bottom <= 15.15 + 35.2


@pytest.mark.parametrize(("attribute", "floor"), [("data-fit", "6 pt"), ('data-fit="9pt"', "9 pt")])
def test_past_the_floor_is_an_error_that_names_the_card(project, attribute, floor):
    [error] = project.deck(deck_of("ok", r"line\n" * 20), front=FITTED.replace("data-fit", attribute)).errors()
    assert error.startswith('cards.yaml:3: error: card "Card 1": "line line')
    assert f"even at {floor}" in error


@pytest.mark.parametrize(
    ("front", "message"),
    [
        (BOX.format("", "word " * 60), "runs out of its box"),
        (BOX.format("", "W" * 15), "too wide for its box"),
        ("<p>" + "word " * 900 + "</p>", "runs out of its box"),
        ('<p style="position: absolute; top: 90mm">Adrift</p>', "runs off the edge"),
        (BOX.format("", "One thing") + BOX.format("", "Another"), "is printed over"),
        ('<div style="height: 4mm; overflow: hidden">a<br>b<br>c</div>', "runs out of its box"),
        (BOX.format("", "\U00013000"), "U+13000"),
        ('<img src="gone.png">', 'there is no file "gone.png"'),
        ('<img src="cards.yaml">', "is damaged"),
        ('<img src="http://localhost/a.png">', "never uses the network"),
        ('<img src="../outside.png">', "outside the kit's folder"),
    ],
)
def test_nothing_is_lost_silently(project, front, message):
    Image.new("RGB", (9, 9)).save(project.folder / "outside.png")
    [error] = project.deck(front=front).errors()
    assert error.startswith("front.j2:1: error:" if "gone" in front else 'cards.yaml:1: error: card "Pilot":')
    assert message in error


def test_a_face_is_the_same_alone_and_in_any_batch(project):
    front = "{% if card.loud %}<style>p { margin-left: 20mm; color: red }</style>{% endif %}<p>{{ card.name }}</p>"
    alone = project.deck("- {name: Pilot, loud: no}", front=front).build()
    among = project.deck("- {name: Pilot}\n- {name: Cook, loud: yes}", front=front).build()
    card = (45, 66, 285, 410)
    assert same_pixels(alone.image().crop(card), among.image().crop(card))
    assert among.patch((255, 0, 0))[0] > 73


def test_the_same_input_gives_the_same_bytes_with_any_number_of_processes(project):
    project.deck(deck_of(*(f"♥ {n}" for n in range(70))), front=FITTED)
    assert project.build(jobs=1).data == project.build(jobs=2).data


def test_the_built_in_card_prints_every_field_as_typed(project):
    cards = "Title,Type,Cost,Text,Flavor,Color,Icon\nNo,Żółć ěč,007,A & B <i> {{ 7*7 }},Привет,teal,anchor\n"
    text = project.deck(cards, file="cards.csv").build(strict=True).text()
    assert all(typed in text for typed in ("No", "Żółć ěč", "007", "A & B <i> {{ 7*7 }}", "Привет"))


@pytest.mark.parametrize("size", ["mini-us", "poker", "square", "jumbo", "88x63mm"])
def test_the_built_in_card_suits_every_size(project, size):
    pdf = project.deck(deck_of("", "word " * 45 + "Last"), size=size).build(strict=True)
    assert pdf.find("Last")[0].size >= 6


def test_a_picture_is_found_beside_the_file_that_names_it(project):
    project.deck("- {name: A, art: red.png}", file="lists/cards.yaml")
    Image.new("RGB", (900, 900), "red").save(project.folder / "trial/lists/red.png")
    assert project.build().patch((255, 0, 0))
    project.deck(
        "- {name: A, art: red.png}", file="lists/cards.yaml", front='<img style="width: 99px" src="{{ card.art }}">'
    )
    assert project.build().patch((255, 0, 0))
