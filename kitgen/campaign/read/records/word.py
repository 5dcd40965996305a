"""A Word document as Markdown. Its comments, its hidden text and what was deleted from it are left behind."""

import io
import re
import zipfile
from pathlib import Path
from typing import Any

import mammoth
from lxml import etree, html
from markdownify import markdownify

from kitgen.base.problems import Place, refusal
from kitgen.base.reading.text import read_bytes
from kitgen.campaign.read.records.held_pictures import HeldPictures

LARGEST_FILE, MOST_UNPACKED, MOST_TEXT = 300_000_000, 600_000_000, 60_000_000
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_OFF = ("0", "false", "off")
_STYLES = "p[style-name='Title'] => h1.title:fresh\nu => span\nstrike => del"
_PARSER = etree.XMLParser(resolve_entities=False)


def read_word(file: Path, pictures: HeldPictures) -> tuple[str, str, int]:
    """The document's title if it has one, its text, and how many runs of hidden text it had."""

    def picture(image: Any) -> dict[str, str]:
        with image.open() as opened:
            # A picture's description is not on the page, so its writer may not know that it is there.
            return {"src": pictures.hold(opened.read(), image.content_type or ""), "alt": ""}

    data = read_bytes(file, LARGEST_FILE)
    try:
        visible, hidden = _without_hidden_text(data, file)
        converted = mammoth.convert_to_html(
            visible,
            style_map=_STYLES,
            include_embedded_style_map=False,
            convert_image=mammoth.images.img_element(picture),
        )
    except (zipfile.BadZipFile, etree.XMLSyntaxError, KeyError, OSError, ValueError, EOFError, AttributeError):
        message = "this Word document is damaged, cut off or locked with a password; save it again"
        raise refusal(Place(file), "bad-syntax", message) from None
    body = html.fragment_fromstring(converted.value, create_parent="div")
    titles = [heading for heading in body.iter("h1") if heading.get("class") == "title"]
    for heading in titles[1:]:
        heading.attrib.clear()
    title = titles[0].text_content().strip() if len(titles) == 1 else ""
    return title, _as_markdown(body), hidden


def _without_hidden_text(data: bytes, file: Path) -> tuple[io.BytesIO, int]:
    copy, hidden = io.BytesIO(), 0
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        parts = source.infolist()
        text_size = sum(part.file_size for part in parts if part.filename.endswith(".xml"))
        if sum(part.file_size for part in parts) > MOST_UNPACKED or text_size > MOST_TEXT:
            raise refusal(Place(file), "past-limit", "this document is too large; split it in two")
        styles = [part for part in parts if re.fullmatch(r"word/styles\d*\.xml", part.filename)]
        hiding = _hiding_styles(etree.fromstring(source.read(styles[0]), _PARSER)) if styles else set()
        for part in parts:
            content = source.read(part)
            if re.fullmatch(r"word/(?:document|footnotes|endnotes)\d*\.xml", part.filename):
                root = etree.fromstring(content, _PARSER)
                hidden += _drop_hidden_runs(root, hiding)
                content = etree.tostring(root)
            target.writestr(part.filename, content)
    return copy, hidden


def _value(element: etree._Element | None, path: str) -> str | None:
    """The value of a setting such as "rPr/vanish". One that is just there is on."""
    found = None if element is None else element.find("/".join(_W + step for step in path.split("/")))
    return None if found is None else found.get(f"{_W}val", "on")


def _hiding_styles(styles: etree._Element) -> set[str | None]:
    by_id = {style.get(f"{_W}styleId"): style for style in styles.iter(f"{_W}style")}
    hiding = {key for key, style in by_id.items() if _value(style, "rPr/vanish") not in (None, *_OFF)}
    while heirs := {key for key, style in by_id.items() if (_value(style, "basedOn") or "") in hiding} - hiding:
        hiding |= heirs
    return hiding


def _drop_hidden_runs(root: etree._Element, hiding: set[str | None]) -> int:
    """Remove the text that is hidden, by its own format or by a style, or is white on the page. Returns how much."""
    dropped = 0
    for run in list(root.iter(f"{_W}r")):
        paragraph = next(run.iterancestors(f"{_W}p"), None)
        has_a_hiding_style = not hiding.isdisjoint(
            {_value(run, "rPr/rStyle"), _value(paragraph, "pPr/pStyle")} - {None}
        )
        is_white = (_value(run, "rPr/color") or "").upper() == "FFFFFF" and not _has_a_ground(run)
        if has_a_hiding_style or is_white or _value(run, "rPr/vanish") not in (None, *_OFF):
            run.clear()
            dropped += 1
    return dropped


def _has_a_ground(run: etree._Element) -> bool:
    outer = (run, *run.iterancestors(f"{_W}p", f"{_W}tc"))
    shades = [shade.get(f"{_W}fill", "auto") for element in outer for shade in element.iterfind(f"*/{_W}shd")]
    is_shaded = any(fill.upper() not in ("AUTO", "FFFFFF") for fill in shades)
    return is_shaded or run.getroottree().find(f"{_W}background") is not None


def _as_markdown(body: html.HtmlElement) -> str:
    """Footnotes become Markdown's own, so that each stays with the passage that refers to it."""
    footnotes = []
    for item in [item for item in body.iter("li") if re.fullmatch(r"(?:foot|end)note-\d+", item.get("id", ""))]:
        footnotes.append(f"[^{item.get('id')}]: {' '.join(item.text_content().replace('↑', '').split())}")
        item.drop_tree()
    for link in list(body.iter("a")):
        if re.fullmatch(r"#(?:foot|end)note-\d+", address := link.get("href", "")):
            link.text = f"[^{address[1:]}]"
        if not address.startswith("http"):
            link.drop_tag()
    text = markdownify(
        html.tostring(body, encoding="unicode"),
        heading_style="atx",
        bullets="-",
        table_infer_header=True,
        keep_inline_images_in=["td", "th", "h1", "h2", "h3"],
    )
    return "\n\n".join((text, *footnotes))
