"""A kit's PDF holds nothing of a picture but what it shows."""

import base64
import io
import random

import pikepdf
import pytest
from PIL import Image

SECRET = "Vampire"
ART = '<img src="{}" style="position: absolute; left: 10mm; top: 10mm; width: 40mm">'
GROUND = '<rect width="100" height="100" fill="#cde"/><text x="5" y="15" font-size="9">Harbour</text>'
WORDS = f'<text x="20" y="60" font-size="9">{SECRET}</text>'
DOOR = '<rect x="70" y="50" width="9" height="9" fill="#f00"/>'
FOG = '<rect y="40" width="100" height="40" fill="#333"/>'
RED = b"1 0 0 rg"
HIDING = {
    "display": '<g display="none">{}</g>',
    "visibility": '<g visibility="collapse">{}</g>',
    "opacity": '<g opacity="0">{}</g>',
    "style": '<g style="fill-opacity: 0">{}</g>',
    "class": '<style>.gm {{ opacity: 0 }}</style><g class="gm">{}</g>',
    "unused": "<defs>{}</defs>",
    "off the canvas": '<g transform="translate(120)">{}</g>',
    "clipped": '<clipPath id="c"><rect width="5" height="5"/></clipPath><g clip-path="url(#c)">{}</g>',
    "fog": "{}" + FOG,
    "fog of the same outline": '<circle cx="50" cy="60" r="39" fill="#f00"/>{}<circle cx="50" cy="60" r="39"/>',
    "fog under a tint": "{}" + FOG + '<rect width="100" height="100" fill="blue" opacity="0.2"/>',
    "repeated fog": '{}<defs><path id="f" d="M0 40h100v40H0z" fill="#333"/></defs><use href="#f"/>',
}


def drawing(content):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" font-family="Fira Sans">{content}</svg>'


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def noise():
    return Image.frombytes("RGB", (400, 400), random.Random(1).randbytes(480_000))


def tagged_photo(**options):
    tags = Image.Exif()
    tags[0x010E] = SECRET
    return saved(noise(), "JPEG", exif=tags, comment=SECRET, xmp=SECRET.encode(), **options) + SECRET.encode()


def address(file, kind):
    return f"data:image/{kind};base64,{base64.b64encode(file).decode()}"


def printed(project, name, content, front=ART):
    project.write(f"trial/{name}", content)
    return project.deck(front=front.format(name)).build()


def streams(pdf):
    with pdf.objects() as opened:
        found = [stream for stream in opened.objects if isinstance(stream, pikepdf.Stream)]
        return [
            stream.read_raw_bytes() if stream.get("/Filter") == "/DCTDecode" else stream.read_bytes()
            for stream in found
        ]


def bitmaps(pdf):
    with pdf.objects() as opened:
        found = [stream for stream in opened.objects if isinstance(stream, pikepdf.Stream)]
        images = [stream for stream in found if stream.get("/Subtype") == "/Image"]
        for image in images:
            if "/SMask" in image:
                del image["/SMask"]
        return [pikepdf.PdfImage(image).as_pil_image().convert("RGB") for image in images]


def has_red(images):
    return any(red > 200 and green < 60 for image in images for _, (red, green, _) in image.getcolors(1 << 24))


@pytest.mark.parametrize(
    "front",
    [
        ART,
        '<div style="height: 40mm; background: url({}) 0 0 / 40mm no-repeat"></div>',
        '<svg viewBox="0 0 9 9" style="width: 40mm"><image href="{}" width="9" height="9"/></svg>',
        ART.format(address(tagged_photo(), "jpeg")),
    ],
    ids=["img", "background", "in a drawing", "data"],
)
def test_a_photo_loses_its_tags_and_what_follows_it(project, front):
    found = streams(printed(project, "a.jpg", tagged_photo(), front))
    assert any(stream.startswith(b"\xff\xd8") for stream in found)
    assert SECRET.encode() not in b"".join(found)


def test_a_photo_that_is_named_as_a_drawing_loses_its_tags(project):
    assert SECRET.encode() not in b"".join(streams(printed(project, "a.svg", tagged_photo())))


def test_a_photo_in_a_rulebook_loses_its_tags(project):
    project.write("trial/a.jpg", tagged_photo())
    project.write("trial/rules.md", "# Rules\n\n![The table](a.jpg)")
    pdf = project.kit(rules={"kind": "rulebook", "text": "rules.md"}).build("rules")
    assert bitmaps(pdf)
    assert SECRET.encode() not in b"".join(streams(pdf))


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"keep_rgb": True}, {"restart_marker_rows": 1}])
def test_a_photo_keeps_every_pixel(project, options):
    file = tagged_photo(**options)
    [image] = bitmaps(printed(project, "a.jpg", file))
    assert image.tobytes() == Image.open(io.BytesIO(file)).tobytes()


@pytest.mark.parametrize("kind", ["MPO", "GIF", "TIFF", "WEBP"])
def test_only_the_first_frame_is_kept(project, kind):
    first, second = (Image.new("RGB", (400, 400), colour) for colour in ("blue", "red"))
    pdf = printed(project, "a.jpg", saved(first, kind, save_all=True, append_images=[second]))
    assert not has_red(bitmaps(pdf))
    assert b"".join(stream for stream in streams(pdf) if stream.startswith(b"\xff\xd8")).count(b"\xff\xd8") <= 1


def test_what_was_erased_leaves_no_colour(project):
    image = Image.new("RGBA", (400, 400), "blue")
    image.paste((255, 0, 0, 0), (100, 100, 200, 200))
    assert not has_red(bitmaps(printed(project, "a.png", saved(image, "PNG"))))


@pytest.mark.parametrize("way", HIDING)
def test_a_drawing_loses_what_is_hidden_and_stays_shapes_and_text(project, way):
    pdf = printed(project, "a.svg", drawing(GROUND + HIDING[way].format(WORDS + DOOR)))
    assert "Harbour" in pdf.text()
    assert SECRET not in pdf.text()
    assert RED not in b"".join(streams(pdf))
    assert not bitmaps(pdf)


def test_what_shows_through_a_thin_fog_is_kept(project):
    pdf = printed(project, "a.svg", drawing(f'{GROUND}{WORDS}{DOOR}<g opacity="0.5">{FOG}</g>'))
    assert SECRET in pdf.text()
    assert RED in b"".join(streams(pdf))


@pytest.mark.parametrize(
    "front",
    [
        "<style>html {{ background: url({}) 0 0 / 40mm no-repeat }}</style>",
        '<div style="height: 30mm; border: 9mm solid; border-image: url({}) 1 fill"></div>',
        '<svg viewBox="0 0 9 9" style="width: 40mm"><image href="{}" width="9" height="9"/></svg>',
        '<img class="icon" src="{}" style="width: 40mm; height: 40mm">',
        ART.format(address(drawing(GROUND + WORDS + FOG).encode(), "svg+xml")),
    ],
    ids=["page", "border", "in a drawing", "icon", "data"],
)
def test_covered_words_are_gone_however_the_drawing_is_placed(project, front):
    text = printed(project, "a.svg", drawing(GROUND + WORDS + FOG), front).text()
    assert "Harbour" in text
    assert SECRET not in text


def test_the_covered_half_of_a_line_cannot_be_copied(project):
    line = f'<text x="5" y="60" font-size="9">Crypt of the {SECRET}</text><rect x="52" y="40" width="48" height="40"/>'
    pdf = printed(project, "a.svg", drawing(GROUND + line))
    assert SECRET not in pdf.text()
    assert bitmaps(pdf)


def test_the_fogged_part_of_a_bitmap_is_gone(project):
    plan = Image.new("RGB", (400, 400), "blue")
    plan.paste("red", (100, 200, 140, 240))
    image = f'<image width="100" height="100" href="{address(saved(plan, "PNG"), "png")}"/>'
    pdf = printed(project, "a.svg", drawing(image + FOG))
    assert pdf.patch((0, 0, 255))
    assert not has_red(bitmaps(pdf))


def test_a_hidden_layer_may_name_a_picture_that_is_gone(project):
    traced = '<g display="none"><image display="inline" href="gone.jpg" width="9" height="9"/></g>'
    assert "Harbour" in printed(project, "a.svg", drawing(GROUND + traced)).text()


def test_a_hairline_is_not_taken_for_hidden(project):
    pdf = printed(project, "a.svg", drawing('<path d="M0 50H100" stroke="#000" stroke-width="0.03"/>'))
    assert pdf.image(per_mm=12).crop((300, 400, 600, 700)).convert("L").getextrema()[0] < 245
