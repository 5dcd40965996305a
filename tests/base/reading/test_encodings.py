import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.base.problems import InputError, Problems
from kitgen.base.reading.files import read_data
from kitgen.base.reading.text import read_text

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


@pytest.mark.parametrize(("encoding", "name"), [("cp1254", "Kılıç"), ("cp1250", "Książę"), ("cp1251", "Маг")])
def test_one_word_can_be_enough(project, encoding, name):
    assert names_in(project, as_excel_saves([name], encoding))[0] == [name]


def test_a_stated_encoding_overrules_the_guess(project):
    project.write("trial/cards.csv", "name\nČad".encode("cp1250"))
    deck = {"kind": "deck", "cards": "cards.csv", "encoding": "windows-1252"}
    assert "Èad" in project.kit(deck=deck).build(strict=True).text()


def test_a_new_kit_asks_about_a_list_that_reads_in_two_ways(project):
    project.write("cards.csv", as_excel_saves(["Erdő"], "cp1250"))
    ran = project.run("new", "kit", "trial", "--from", "cards.csv")
    assert ran.exit_code == 1 and 'could say "Erdõ" or "Erdő"' in ran.stderr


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
