import re

import pikepdf
import pytest
from paper import Pdf

WORD = '<div style="position: absolute; top: 10mm; left: 0; right: 0; text-align: center">HOH</div>'


def lines(pdf, page):
    """Every stroke, in the millimetres from the top left that the pen draws in."""
    found = []

    def read(holder):
        start = None
        for operands, operator in pikepdf.parse_content_stream(holder, "m l Do"):
            if str(operator) == "Do":
                read(holder.Resources.XObject[operands[0]])
                continue
            point = tuple(map(float, operands))
            found.extend([(start, point)] * (str(operator) == "l"))
            start = point

    with pdf.objects() as objects:
        read(objects.pages[page])
    return found


class Printer:
    """Puts the second side down `drift` away from where it should be."""

    def __init__(self, flip, drift):
        self.flip, self.drift = flip, drift

    def through(self, pdf, point):
        """Where a point of the front shows through on the back's page."""
        (width, height), (x, y) = pdf.size(), point
        x, y = (width - x, y) if (self.flip == "long") == (height > width) else (x, height - y)
        return x - self.drift[0], y - self.drift[1]


def reading(pdf, printer, axis):
    """Where the front's line crosses the scale's long line, by the printed numbers, to the nearest half."""
    other = 1 - axis

    def longest(strokes):
        return max(strokes, key=lambda ends: abs(ends[0][other] - ends[1][other]))

    strokes = [[printer.through(pdf, end) for end in ends] for ends in lines(pdf, 0)]
    arm = longest(ends for ends in strokes if ends[0][axis] == pytest.approx(pdf.size()[axis] / 2, abs=9))
    start, end = longest(lines(pdf, 1))
    along = start[other] + (arm[0][axis] - start[axis]) / (end[axis] - start[axis]) * (end[other] - start[other])
    assert min(arm[0][other], arm[1][other]) < along < max(arm[0][other], arm[1][other])

    def position(number):
        """Of the two numbers on this scale with that digit, the positive one is further along."""
        near = [label.centre for label in pdf.find(number, 1) if abs(label.centre[axis] - start[axis]) < 22]
        return max(centre[other] for centre in near if start[other] - 2 < centre[other] < end[other] + 2)

    return round(2 * (3 + (along - position("3")) / (position("4") - position("3")))) / 2


@pytest.mark.parametrize("landscape", [False, True])
@pytest.mark.parametrize(("flip", "drift"), [("long", (2.3, -1.1)), ("short", (-3.6, 2.8))])
def test_reading_the_sheet_and_doing_as_it_says_brings_the_backs_into_line(project, flip, drift, landscape):
    printer = Printer(flip, drift)

    def measure():
        sheet = Pdf(project.folder / "output/calibration.pdf")
        return sheet, ",".join(str(reading(sheet, printer, axis)) for axis in (0, 1))

    project.run("calibrate", "--flip", flip, *["--landscape"] * landscape)
    sheet, read = measure()
    command = re.search(r"kitgen (calibrate .*?--save( --flip short)?( --landscape)?)", sheet.text(1))[1]
    assert project.run(*command.replace("X,Y", read).split()).exit_code == 0
    assert measure()[1] == read

    project.deck(front=WORD, back=WORD).run("build", "trial", "--flip", flip, "--bleed", 3 * landscape)
    cards = project.pdf()
    assert (cards.size()[0] > cards.size()[1]) == landscape
    assert cards.find("HOH", 1)[0].centre == pytest.approx(printer.through(cards, cards.find("HOH")[0].centre), abs=0.5)


@pytest.mark.parametrize("drift", [(11.5, -13), (-14, 9.5)])
def test_a_drift_past_the_scales_is_found_in_two_rounds(project, drift):
    project.run("calibrate")
    advice = Pdf(project.folder / "output/calibration.pdf").text(1)
    assert "If a line misses its scale, give the number at the end" in advice
    ends = ",".join("8" if distance > 0 else "-8" for distance in drift)
    assert project.run("calibrate", "--back-offset", ends, "--save").exit_code == 0
    sheet, printer = Pdf(project.folder / "output/calibration.pdf"), Printer("long", (-drift[0], -drift[1]))
    crossing = printer.through(sheet, [side / 2 for side in sheet.size()])
    for axis, number in enumerate(drift):
        start, end = max(lines(sheet, 1), key=lambda ends: abs(ends[0][1 - axis] - ends[1][1 - axis]))
        first = 0 if number > 0 else -16
        assert first + 16 * (crossing[axis] - start[axis]) / (end[axis] - start[axis]) == pytest.approx(number, abs=0.1)


def test_the_sheet_gives_the_largest_offset_that_is_accepted_and_a_way_round_it(project):
    project.run("calibrate")
    advice = Pdf(project.folder / "output/calibration.pdf").text(1)
    most = int(re.search(r"more than (\d+) mm cannot be corrected.*--backs fold", advice)[1])
    accepted = [project.run("calibrate", "--back-offset", f"{x},0").exit_code == 0 for x in (most, most + 0.5)]
    assert accepted == [True, False]


def test_the_bar_is_as_long_as_the_sheet_says(project):
    project.run("calibrate")
    sheet = Pdf(project.folder / "output/calibration.pdf")
    [twenty], [ninety] = sheet.find("20"), sheet.find("90")
    assert "It should be 100 mm" in sheet.text(0)
    assert ninety.centre[0] - twenty.centre[0] == pytest.approx(70, abs=0.2)


def test_a_sheet_with_a_name_of_its_own_can_be_made_again(project):
    assert [project.run("calibrate", "-o", "sheet.pdf").exit_code for _ in range(2)] == [0, 0]
    assert "It should be 100 mm" in Pdf(project.folder / "sheet.pdf").text(0)
