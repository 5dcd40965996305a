import os
import subprocess
import sys

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

CHINESE = "天地玄黄宇宙洪荒"
FRONT = '<p style="margin: 5mm; font-family: Kalam">{{ card.name }}</p>'


def write_font(path, letters):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for point in ((100, 700), (900, 700), (900, 0)):
        pen.lineTo(point)
    pen.closePath()
    names = [".notdef", *(f"u{ord(letter):X}" for letter in letters)]
    font = FontBuilder(1000)
    font.setupGlyphOrder(names)
    font.setupCharacterMap(dict(zip(map(ord, letters), names[1:], strict=True)))
    font.setupGlyf(dict.fromkeys(names, pen.glyph()))
    font.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Squares", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    font.save(path)


def with_font(project, text, front=FRONT):
    project.deck(f"- {text}", front=front)
    kit = project.folder / "trial/kit.yaml"
    kit.write_text(f"fonts: own.ttf\n{kit.read_text()}")
    write_font(project.folder / "trial/own.ttf", CHINESE + "末")
    return project


def test_a_kits_own_font_stands_in_by_itself_and_text_without_spaces_wraps(project):
    pdf = with_font(project, CHINESE * 6 + "末").build(strict=True)
    assert pdf.find("末")[0].y > pdf.find("天")[0].bottom + 5


def test_a_kits_own_font_can_be_named(project):
    with_font(project, CHINESE, FRONT.replace("Kalam", "Squares")).build(strict=True)


def test_a_slip_in_the_name_of_a_kits_own_font(project):
    with_font(project, "A", FRONT.replace("Kalam", "Sqaures")).build()
    assert 'did you mean "Squares"?' in project.warnings[0]


def test_a_damaged_font_is_an_error_at_its_line(project):
    with_font(project, "A").write("trial/own.ttf", b"no font")
    assert project.errors()[0].startswith('kit.yaml:1: error: "own.ttf" is not a font')


def test_a_missing_glyph_is_said_once_with_how_to_add_a_font(project):
    [error] = project.deck("- A \U00013000\n- B \U00013000", front=FRONT).errors()
    assert "U+13000" in error
    assert 'list it under "fonts"' in error


@pytest.mark.skipif(sys.platform != "linux", reason="sets up the system's fonts with Fontconfig")
def test_a_glyph_borrowed_from_a_system_font_is_a_warning(project):
    fonts = project.write("system/fonts.conf", "<fontconfig><dir prefix='relative'>.</dir></fontconfig>")
    write_font(fonts.with_name("squares.ttf"), "天")
    project.deck("- Pilot\n- Cook 天", front=FRONT)
    command = [sys.executable, "-m", "kitgen", "check", "trial"]
    result = subprocess.run(command, env=os.environ | {"FONTCONFIG_FILE": str(fonts)}, capture_output=True, text=True)
    assert result.returncode == 0
    assert "cards.yaml:2: warning:" in result.stderr
    assert 'in "Cook 天" is borrowed from a system font' in result.stderr
