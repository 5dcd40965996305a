"""Two checksums of how a card looks: one of what it is made from, and one of its pixels.

A card is unchanged if either is. The first is the same on any paper and with any version of the libraries that draw.
The second is the same when a template, or kitgen itself, reaches the same picture by other HTML.
"""

import os
import re
from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote

from kitgen.base.reading.digests import digest_of
from kitgen.base.reading.paths import is_within, path_from_address
from kitgen.kit.build.plan import Cut
from kitgen.render.layout.faces import Drawn, Face, Frame
from kitgen.render.press.raster import exact_images

ADDRESS = re.compile(r"""(?:src=|href=|url\(|@import )\s*["']?(?!data:|#)([^"'()<>\n]+)""")
# Where the kit is on disk, comments, and the attributes that are only for layout's checks make no difference in print.
UNPRINTED = re.compile(r"""file://[^"')]*|/\*.*?\*/|<!--.*?-->| data-(?:shows|pip-of)="[^"]*\"""", re.DOTALL)
# Edges are smoothed, so even a comma in small type changes some pixel.
PIXELS_PER_MM = 4


def source_checksums(cuts: Sequence[Cut]) -> list[str]:
    """A checksum of each card's text, templates, styles, pictures and size. Stored records rely on its recipe."""

    @cache
    def of_file(address: str, folders: tuple[Path, ...], readable: tuple[Path, ...]) -> str:
        name = str(path_from_address(address, readable) or unquote(address.strip()))
        if "\0" in name or len(name) >= 1000:
            return ""
        for folder in folders:
            path = Path(os.path.normpath(folder / name))
            found = digest_of(path) if is_within(path, readable) else ""
            if found:
                return found
        return ""

    def of_text(text: str, folders: tuple[Path, ...], readable: tuple[Path, ...]) -> str:
        files = [of_file(address, folders, readable) for address in ADDRESS.findall(text)]
        return " ".join((*UNPRINTED.sub("", text).split(), *files))

    @cache
    def of_frame(frame: Frame) -> str:
        styles = [of_text(style.text, (style.path.parent,), frame.readable) for style in frame.styles[1:]]
        fonts = [digest_of(font.path) for font in frame.fonts]
        return sha256(f"{frame.size}{styles}{fonts}".encode()).hexdigest()

    def of_face(face: Face | None) -> str:
        return of_frame(face.frame) + of_text(face.html, face.frame.folders, face.frame.readable) if face else ""

    return [_of_both_sides(of_face(cut.front), of_face(cut.back)) for cut in cuts]


def pixel_checksums(cuts: Sequence[Cut], drawn: Mapping[Face, Drawn]) -> list[str]:
    """A checksum of each card's two sides, as they look once it is cut out."""
    checksums: dict[Face | None, str] = {None: ""}
    for size in {cut.size for cut in cuts}:
        faces = list(dict.fromkeys(face for cut in cuts if cut.size == size for face in (cut.front, cut.back) if face))
        pixels = round(size.width * PIXELS_PER_MM), round(size.height * PIXELS_PER_MM)
        images = exact_images([drawn[face] for face in faces], pixels, PIXELS_PER_MM * 25.4)
        for face, image in zip(faces, images, strict=True):
            checksums[face] = f"{size} {sha256(image.tobytes()).hexdigest()}"
    return [_of_both_sides(checksums[cut.front], checksums[cut.back]) for cut in cuts]


def _of_both_sides(front: str, back: str) -> str:
    return sha256(f"{front}|{back}".encode(errors="replace")).hexdigest()[:20]
