import json

import pytest
from paper import Pdf

FRONT = '<div style="position: absolute; left: 5mm; top: 20mm; width: 30mm; height: 5mm">{{ card.text }}</div>'
CARDS = "- {name: Pilot, text: Fine}\n- {name: Cook, text: Far too many words for the box Spilt}"


def test_a_proof_outlines_the_fault_on_the_faulty_face_alone(project):
    assert project.deck(CARDS, front=FRONT).run("check", "trial", "--proof", "proof.pdf").exit_code == 1
    proof = Pdf(project.folder / "proof.pdf")
    assert len(proof) == 1
    assert 'card "Cook", cards.yaml:2' in proof.text()
    spilt = min(proof.find("Spilt"), key=lambda word: word.x)
    _, top, right, bottom = proof.patch((230, 0, 0), per_mm=8)
    assert (top, right, bottom) == pytest.approx((spilt.y, spilt.right, spilt.bottom), abs=0.6)
    left, top, right, bottom = proof.patch((0, 115, 230), per_mm=12)
    assert (right - left, bottom - top) == pytest.approx((63.5 - 6, 88.9 - 6), abs=0.5)
    assert not (project.folder / "output").exists()


def test_a_proof_of_a_good_kit_says_so(project):
    assert project.deck().run("check", "trial", "--proof", "proof.pdf").exit_code == 0
    assert Pdf(project.folder / "proof.pdf").text() == "No face has a fault to show."


def test_problems_as_json(project):
    result = project.deck(CARDS, front=FRONT).run("check", "trial", "--json")
    [problem] = json.loads(result.stdout)
    assert (result.exit_code, problem["line"], problem["severity"]) == (1, 2, "error")
    assert problem["file"].endswith("cards.yaml")
    assert "Spilt" in problem["message"]
    assert json.loads(project.deck().run("check", "trial", "--json").stdout) == []
