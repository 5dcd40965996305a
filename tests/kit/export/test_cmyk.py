import io
import itertools
import re
import struct

import pikepdf
import pytest
from paper import Pdf
from PIL import Image, ImageCms

import kitgen

GRID = 17


def lookup_table(inputs, outputs, points, cells):
    identity, ramp = struct.pack(">9i", *(65536 * (n % 4 == 0) for n in range(9))), bytes(range(256))
    return b"mft1" + bytes([0, 0, 0, 0, inputs, outputs, points, 0]) + identity + ramp * inputs + cells + ramp * outputs


def profile_bytes():
    """A press whose cyan, magenta and yellow undo red, green and blue, and which adds black to the darkest colours."""
    steps = [round(255 * n / (GRID - 1)) for n in range(GRID)]
    lab = bytes(channel for light, a, b in itertools.product(steps, repeat=3) for channel in (light, a ^ 128, b ^ 128))
    to_rgb = ImageCms.buildTransform(ImageCms.createProfile("LAB"), ImageCms.createProfile("sRGB"), "LAB", "RGB")
    rgb = to_rgb.apply(Image.frombytes("LAB", (GRID**3, 1), lab)).tobytes()
    colours = [rgb[start : start + 3] for start in range(0, len(rgb), 3)]
    inks = bytes(channel for r, g, b in colours for channel in (255 - r, 255 - g, 255 - b, max(0, 128 - max(r, g, b))))
    corners = bytes(channel for corner in range(16) for channel in (0 if corner else 255, 128, 128))
    tags = {b"B2A0": lookup_table(3, 4, GRID, inks), b"A2B0": lookup_table(4, 3, 2, corners)}
    index, data = struct.pack(">I", len(tags)), b""
    for name, table in tags.items():
        index += struct.pack(">4sII", name, 132 + 12 * len(tags) + len(data), len(table))
        data += table + bytes(-len(table) % 4)
    size = 128 + len(index) + len(data)
    header = struct.pack(">I4xI12s12x4s28x3i", size, 0x02100000, b"prtrCMYKLab ", b"acsp", 63190, 65536, 54061)
    return header.ljust(128, b"\0") + index + data


PROFILE = profile_bytes()


def exported(project):
    result = kitgen.export("trial", "pdf", profile=project.write("press.icc", PROFILE))
    return result.files[0].path, result.notes


def drawings(pdf):
    streams = (item for item in pdf.objects if isinstance(item, pikepdf.Stream))
    return [*pdf.pages, *(stream for stream in streams if "/BBox" in stream)]


def painted(pdf):
    """Each operator that shows text or fills a shape, and the last fill colour before it."""
    for drawing in drawings(pdf):
        colour = None
        for operands, operator in pikepdf.parse_content_stream(drawing):
            if str(operator) == "k":
                colour = tuple(map(float, operands))
            elif str(operator) in ("TJ", "f"):
                yield str(operator), colour


def picture(kind, mode, colour):
    file = io.BytesIO()
    Image.new(mode, (300, 300), colour).save(file, kind)
    return file.getvalue()


def test_nothing_is_left_in_rgb_and_each_colour_is_still_itself(project):
    project.write("trial/photo.jpg", picture("JPEG", "RGB", "red"))
    project.write("trial/clear.png", picture("PNG", "RGBA", (255, 0, 0, 230)))
    reds = [
        "background: red",
        "background: red; opacity: 0.9",
        "background: lab(54 81 70)",
        "background: device-cmyk(0 1 1 0)",
        "background: linear-gradient(red, #e00 50%, blue 90%)",
        "background: radial-gradient(red, #f00e)",
        "background: url(photo.jpg) 0 0 / 2mm 2mm",
        "background: url(clear.png) 0 0 / 8mm 8mm no-repeat",
    ]
    boxes = "".join(f'<div style="width: 8mm; height: 8mm; {red}"></div>' for red in reds)
    stroke = '<svg width="8mm" height="8mm" viewBox="0 0 8 8"><path d="M0 4H8" stroke="red" stroke-width="8"/></svg>'
    path, _ = exported(project.deck(front=boxes + stroke))
    with pikepdf.open(path) as pdf:
        [intent] = pdf.Root.OutputIntents
        assert intent.DestOutputProfile.read_bytes() == PROFILE
        operators = {str(step.operator) for drawing in drawings(pdf) for step in pikepdf.parse_content_stream(drawing)}
        assert ({"k", "K", "sh", "scn"} <= operators, operators & {"rg", "RG"}) == (True, set())
        assert not re.search(
            "RGB|/Lab",
            "".join(
                item.to_json(dereference=True).decode() for item in pdf.objects if isinstance(item, pikepdf.Object)
            ),
        )
    image = Pdf(path).image()
    for row in range(len(reds) + 1):
        red, green, blue = image.getpixel((28, 24 + 32 * row))
        assert red > 200 and max(green, blue) < 90, row


@pytest.mark.parametrize("ink", ["black", "#1c1a22", "#26202b", "#33222a"])
def test_black_text_is_black_ink_alone_and_a_shape_of_its_colour_is_not(project, ink):
    front = (
        f'<p style="margin: 9mm; color: {ink}">Text</p><div style="position: relative; height: 9mm; background: {ink}">'
    )
    with pikepdf.open(exported(project.deck(front=front))[0]) as pdf:
        found = dict(painted(pdf))
    assert found["TJ"] == (0, 0, 0, 1)
    assert min(found["f"]) > 0.2


def test_navy_text_keeps_its_colour(project):
    with pikepdf.open(exported(project.deck(front='<p style="margin: 9mm; color: #0e1a33">Text</p>'))[0]) as pdf:
        assert dict(painted(pdf))["TJ"][0] > 0.5


@pytest.mark.parametrize(
    ("over", "heaviest"),
    [
        ("background: device-cmyk(1 1 0.5 0.5)", 300),
        ("background: device-cmyk(1 1 0.5 0.5); opacity: 0.5", 200),
        ("background: black", 350),
    ],
)
def test_the_heaviest_ink_is_reported_with_its_card(project, over, heaviest):
    back = (
        '<div class="full-bleed" style="background: device-cmyk(1 0 0 0)"></div>'
        f'{{% if card.name == "B" %}}<div style="position: absolute; inset: 20mm; {over}"></div>{{% endif %}}'
    )
    _, [note] = exported(project.deck("[{name: A, count: 2}, {name: B}]", "<p></p>", back, allow="blank-face"))
    found = re.search(r'deck.pdf: note: the heaviest ink is (\d+)%, on page 6: the back of card "B"', note)
    assert int(found[1]) == pytest.approx(heaviest, abs=6)


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (None, "no such profile"),
        (b"", "damaged"),
        (b"not a profile" * 50, "damaged"),
        (PROFILE[:2000], "damaged"),
        (PROFILE[:128] + bytes(len(PROFILE) - 128), "damaged"),
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "for RGB colours"),
    ],
    ids=["missing", "empty", "text", "cut short", "no tables", "rgb"],
)
def test_a_profile_that_cannot_be_used_is_a_located_error(project, data, why):
    project.deck()
    if data is not None:
        project.write("press.icc", data)
    with pytest.raises(kitgen.InputError) as refused:
        kitgen.export("trial", "pdf", profile="press.icc")
    [problem] = refused.value.problems
    assert (problem.code, problem.place.file.name, why in problem.message) == ("bad-profile", "press.icc", True)
    assert not (project.folder / "output").exists()
