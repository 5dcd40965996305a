import csv

import pytest
from PIL import Image

import kitgen

RED, BLUE = (255, 0, 0), (0, 0, 255)
# Red in the bleed and blue within the trim.
FACE = (
    '<div class="full-bleed" style="background: red"></div>'
    '<div style="position: absolute; inset: 0; background: blue"></div>'
)


def export(project, to, **options):
    project.warnings = [str(warning) for warning in kitgen.export("trial", to, **options).warnings]
    folder = project.folder / "output/trial" / to
    rows = list(csv.DictReader((folder / "quantities.csv").read_text("utf-8-sig").splitlines()))
    return rows, {path.relative_to(folder).as_posix(): opened(path) for path in folder.rglob("*.png")}


def opened(path):
    with Image.open(path) as image:
        return image.copy()


def assert_bleeds(image, trim, dpi=300):
    width, height = image.size
    x, y = ((side - mm / 25.4 * dpi) / 2 for side, mm in zip(image.size, trim, strict=True))
    assert image.getchannel("B").getbbox() == pytest.approx((x, y, width - x, height - y), abs=1.6)
    assert {image.getpixel(corner) for corner in ((0, 0), (width - 1, height - 1))} == {RED}
    assert image.getchannel("G").getbbox() is None


def test_png_at_any_resolution_with_and_without_bleed(project):
    project.deck(front=FACE)
    [plain] = export(project, "png")[1].values()
    assert (plain.size, plain.getcolors()) == ((750, 1050), [(750 * 1050, BLUE)])
    assert plain.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    [bled] = export(project, "png", dpi=200, bleed=3.175)[1].values()
    assert bled.size == (550, 750)
    assert_bleeds(bled, (63.5, 88.9), 200)


def test_two_cards_of_one_name_get_two_files_and_old_files_go(project):
    project.deck("[{name: Cat/../?, count: 3}, {name: Cat/../?, text: Other}, {name: =1+1}]", back=FACE)
    rows, images = export(project, "png", dpi=30)
    assert [list(row.values()) for row in rows] == [
        ["deck", "Cat/../?", "3", "deck/001-cat.png", "deck/back.png"],
        ["deck", "Cat/../?", "1", "deck/002-cat.png", "deck/back.png"],
        ["deck", "'=1+1", "1", "deck/003-1-1.png", "deck/back.png"],
    ]
    assert len(images) == 4
    assert images["deck/001-cat.png"] != images["deck/002-cat.png"]
    rows, images = export(project.deck(), "png", dpi=30)
    assert (list(images), rows[0]["back"]) == (["deck/001-pilot.png"], "")


def test_two_processes_make_the_same_pictures_and_report_progress(project):
    project.deck("".join(f"- name: N{n}\n" for n in range(20)), '<p style="margin: 9mm">{{ card.name }}</p>')
    steps = []
    assert export(project, "png") == export(project, "png", jobs=2, progress=lambda *step: steps.append(step))
    assert steps[-1] == (20, 20)


@pytest.mark.parametrize(
    ("to", "size", "trim", "pixels"),
    [
        ("gamecrafter", "poker", (63.5, 88.9), (825, 1125)),
        ("gamecrafter", "tcg", (63, 88), (825, 1125)),
        ("gamecrafter", "us", (56, 87), (750, 1125)),
        ("gamecrafter", "tarot", (69.85, 120.65), (900, 1500)),
        ("gamecrafter", "square", (70, 70), (900, 900)),
        ("gamecrafter", "88.9x63.5mm", (63.5, 88.9), (825, 1125)),
        ("mpc", "poker", (63.5, 88.9), (822, 1122)),
    ],
)
def test_a_service_gets_its_exact_pixels_with_real_bleed(project, to, size, trim, pixels):
    [row], images = export(project.deck("- {name: A, count: 4}", FACE, FACE, size=size), to)
    assert row["quantity"] == "4"
    for side in ("front", "back"):
        assert images[row[side]].size == pixels
        assert_bleeds(images[row[side]], trim)


def test_boards_and_chits_where_they_are_offered_and_a_warning_where_not(project):
    chits = [{"name": "Coin", "count": 7}, {"name": "Odd", "token_size": "30mm"}]
    project.write("trial/face.j2", FACE)
    project.kit(
        board={"kind": "board", "size": "18x18in", "squares": list("ABCDEFGH")},
        chits={"kind": "tokens", "size": "0.75in", "tokens": chits, "front": "face.j2"},
    )
    (board, coin), images = export(project, "gamecrafter")
    assert (images[board["front"]].size, images[coin["front"]].size) == ((5475, 5475), (300, 300))
    assert (coin["quantity"], images[coin["front"]].getpixel((150, 0))) == ("7", RED)
    [warning] = project.warnings
    assert "0.5in, 0.75in, 1in; it is left out" in warning
    for arguments, why in (("gamecrafter --only chits", "0.5in"), ("mpc", "nothing"), ("mpc --only board", "only")):
        result = project.run("export", "trial", "--to", *arguments.split())
        assert (result.exit_code, why in result.output) == (1, True), result.output


@pytest.mark.parametrize(("to", "offered"), [("gamecrafter", "poker, tcg, bridge"), ("mpc", "sizes: poker")])
def test_a_size_that_is_not_offered_is_refused_with_those_that_are(project, to, offered):
    result = project.deck(size="euro").run("export", "trial", "--to", to)
    assert (result.exit_code, offered in result.output) == (1, True)
    assert not (project.folder / "output").exists()


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("tts --dpi 100", "only for png"),
        ("mpc --bleed 3", "only for png"),
        ("pdf --dpi 300", "only for png"),
        ("png --profile press.icc", "only for pdf"),
        ("mpc --quantities-in-names", "only for gamecrafter"),
        ("png --dpi 0", "from 10 to 2400"),
        ("png --bleed -1", "from 0 to 10"),
        ("png --base-url https://example.org", "only for tts"),
        ("tts --base-url example.org", "starts with https://"),
        ("png --only dek", "deck"),
        ("png --dpi 2400", "lower the dpi"),
    ],
)
def test_wrong_usage_says_why(project, arguments, why):
    result = project.deck(size="jumbo").run("export", "trial", "--to", *arguments.split())
    assert (result.exit_code, why in result.output) == (2, True), result.output


def test_a_sideways_back_is_turned_so_that_its_top_is_behind_the_fronts(project):
    top = '<div style="height: 10mm; background: blue"></div>'
    [row], images = export(project.deck(front=top, back=top, size="88.9x63.5mm"), "gamecrafter")
    # Turning the upright card over swaps left and right.
    assert images[row["front"]].getpixel((80, 560)) == images[row["back"]].getpixel((825 - 80, 560)) == BLUE


def test_quantities_can_be_in_the_names(project):
    project.deck("[{name: 'A[face,9]', count: 3}, {name: B}]", back='<p style="margin: 9mm">{{ card.name }}</p>')
    rows, images = export(project, "gamecrafter", quantities_in_names=True)
    names = ["001-a-face-9[face,3]", "001-a-face-9[back,1]", "002-b[face,1]", "002-b[back,1]"]
    assert [row[side] for row in rows for side in ("front", "back")] == [f"deck/{name}.png" for name in names]
    assert set(images) == {f"deck/{name}.png" for name in names}


@pytest.mark.parametrize(("to", "margin"), [("png", None), ("gamecrafter", "3.175 mm"), ("mpc", "3.048 mm")])
def test_a_services_own_safe_zone_is_checked(project, to, margin):
    project.write("trial/face.j2", '<p style="margin: 9mm 2mm">Near</p>')
    export(project.kit(deck={"kind": "deck", "cards": ["A"], "front": "face.j2", "safe": "1mm"}), to)
    assert [margin in warning for warning in project.warnings] == ([True] if margin else [])


def test_a_hex_tile_has_clear_corners_and_never_a_square_chits_size(project):
    project.write("trial/face.j2", FACE)
    project.kit(tiles={"kind": "tokens", "shape": "hex", "size": "1in", "tokens": ["A"], "front": "face.j2"})
    [tile] = export(project, "png")[1].values()
    assert tile.size == (300, 346)
    assert [tile.getpixel(point)[3] for point in ((20, 20), (280, 326), (150, 8), (3, 173))] == [0, 0, 255, 255]
    result = project.run("export", "trial", "--to", "gamecrafter")
    assert (result.exit_code, "hex tiles" in result.output) == (1, True)


def test_a_boards_safe_zone_is_at_its_own_edge(project):
    project.write("trial/square.j2", '<p style="margin: 0.5mm">{{ square.name }}</p>')
    board = {"kind": "board", "size": "18x18in", "layout": "grid", "squares": ["Start"], "square": "square.j2"}
    with pytest.raises(kitgen.InputError, match='"Start" is outside the safe zone'):
        export(project.kit(board=board | {"border": "0mm"}), "gamecrafter", strict=True)
