import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.reading.files import read_data
from kitgen.reading.problems import InputError, Problems
from kitgen.reading.text import read_text

LISTS = [
    ("windows-1254", ["Kılıç", "Büyücü", "Ağaç kalkanı"]),
    ("windows-1250", ["Erdő", "Tűzgolyó", "Varázsló"]),
    ("windows-1250", ["Żółw", "Łucznik", "Książę"]),
    ("windows-1250", ["Rytíř", "Meč", "Čaroděj"]),
    ("windows-1251", ["Маг", "Рыцарь", "Огненный шар"]),
    ("windows-1252", ["Bär", "Große Höhle", "Würfel"]),
    ("windows-1252", ["Épée", "Sorcière", "Château"]),
    ("windows-1252", ["Señor", "£5 note", "½ damage"]),
    ("windows-1253", ["Μάγος", "Ιππότης", "Σπαθί του ήρωα"]),
    ("cp932", ["魔法使い", "ドラゴン", "炎の剣"]),
]


def as_excel_saves(names, encoding, english_rows=0):
    rows = [*(f"{name};1" for name in names), *["Knight;2"] * english_rows]
    return "\r\n".join(["Name;Cost", *rows, ""]).encode(encoding)


def names_in(project, data):
    problems = Problems()
    return [row["Name"] for row in read_data(project.write("cards.csv", data), problems)], problems.notes


@pytest.mark.parametrize("english_rows", [0, 200])
@pytest.mark.parametrize(("encoding", "names"), LISTS)
def test_a_list_is_read_as_typed_and_its_encoding_is_said(project, encoding, names, english_rows):
    read, [note] = names_in(project, as_excel_saves(names, encoding, english_rows))
    assert read[:3] == names
    assert f"read as {encoding}, with words such as" in note and names[0] in note


@pytest.mark.parametrize(("encoding", "name"), [(encoding, name) for encoding, names in LISTS for name in names])
def test_a_list_of_one_word_is_read_as_typed_or_refused(project, encoding, name):
    try:
        assert names_in(project, as_excel_saves([name], encoding))[0] == [name]
    except InputError as error:
        assert error.problems[0].code == "bad-encoding"


def test_a_doubt_gives_the_line_to_write_and_that_line_settles_it(project):
    project.write("trial/cards.csv", "name\nČad".encode("cp1250"))
    deck = {"kind": "deck", "cards": "cards.csv"}
    [error] = project.kit(deck=deck).errors()
    assert error.startswith("cards.csv:2: error:") and '"encoding: windows-1250" for "Čad"' in error
    assert "Čad" in project.kit(deck=deck | {"encoding": "windows-1250"}).build(strict=True).text()


def test_a_doubt_about_a_note_does_not_quote_it(project):
    with pytest.raises(InputError) as refused:
        read_text(project.write("session.md", "Čad".encode("cp1250")))
    assert "UTF-8" in str(refused.value) and 'ad"' not in str(refused.value)


def test_a_new_kit_writes_the_encoding_down_and_survives_saving_as_unicode(project):
    project.write("cards.csv", as_excel_saves(LISTS[0][1], "windows-1254"))
    assert "Kılıç" in project.run("new", "kit", "trial", "--from", "cards.csv").output
    assert "    encoding: windows-1254\n" in (project.folder / "trial/kit.yaml").read_text("utf-8")
    assert "Kılıç" in project.build("cards").text()
    project.write("trial/cards.csv", as_excel_saves(["Işık"], "utf-8"))
    assert "Işık" in project.build("cards").text()


@given(data=st.binary(max_size=40))
def test_any_bytes_are_text_or_a_located_error(tmp_path_factory, data):
    (path := tmp_path_factory.getbasetemp() / "any.txt").write_bytes(data)
    try:
        assert "\0" not in read_text(path)
    except InputError as error:
        assert (error.problems[0].code, error.problems[0].place.file) == ("bad-encoding", path)
