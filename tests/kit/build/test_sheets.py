import pytest


def sheet(project, template, **keys):
    project.write("trial/page.j2", template)
    lines = "".join(f"    {key}: {value}\n" for key, value in keys.items())
    project.write("trial/kit.yaml", f"components:\n  page:\n    kind: sheet\n    template: page.j2\n{lines}")
    return project


def test_a_sheet_flows_over_pages_of_the_chosen_paper(project):
    pdf = sheet(project, "<p>{{ data.word }}</p>" * 90 + "End", data="{word: Hello}").build("page", paper="letter")
    assert pdf.size() == pytest.approx((215.9, 279.4), abs=0.01)
    assert (len(pdf), pdf.text().count("Hello")) == (3, 90)
    assert pdf.find("End", 2)


def test_a_sheet_that_runs_past_its_declared_pages_is_an_error(project):
    [error] = sheet(project, "<p>x</p>" * 50, pages=1).errors()
    assert error.startswith('kit.yaml:2: error: "page" is declared as 1 page but runs to 2 on A4')


def test_a_sheet_larger_than_the_paper_is_tiled(project):
    pdf = sheet(project, "<p>Poster</p>", size="a3").build("page")
    assert (len(pdf), sorted(pdf.size())) == (5, pytest.approx([210, 297], abs=0.01))


def test_a_small_sheet_is_centred_at_its_own_size(project):
    red = '<div class="whole-page" style="background: red"></div>'
    pdf = sheet(project, red, size="a5", orientation="landscape").build("page")
    assert pdf.patch((255, 0, 0)) == pytest.approx((43.5, 31, 253.5, 179), abs=0.3)
