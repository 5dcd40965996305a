import pytest

import kitgen

FRONT = '<p style="position: absolute; inset: 9mm; margin: 0">{{ card.name }} {{ card.text | markup }}</p>'


def test_faulty_faces_are_stamped_and_the_record_is_left_alone(project):
    project.deck(f"name,text\nGood,Fine\nLong,{'word ' * 400}\nOdd,:no-such-icon:", front=FRONT, file="cards.csv")
    assert len(project.errors()) == 2
    pdf = project.build(draft=True)
    assert len(project.warnings) >= 2
    good, stamps = pdf.find("Good")[0], pdf.find("DRAFT")
    assert len(stamps) == 2 and all(stamp.x > good.x + 50 for stamp in stamps) and "Odd" in pdf.text()
    assert not (project.folder / "trial/printed.json").exists()
    with pytest.raises(ValueError, match="never recorded"):
        kitgen.build("trial", draft=True, printed=True)


def test_a_slip_in_the_template_still_stops_a_draft(project):
    assert "front.j2:1" in project.deck(front="{{ card.nmae }}").errors(draft=True)[0]
