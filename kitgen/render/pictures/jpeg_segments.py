"""A JPEG file cut down to what is needed to draw it. Nothing is compressed again, so no quality is lost."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

START, END = b"\xff\xd8", b"\xff\xd9"
# In compressed data, 0xFF is followed only by zero, by a restart marker or by padding.
_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_END, _SCAN, _JFIF, _ADOBE = 0xD9, 0xDA, 0xE0, 0xEE
# The frame's header, and the tables and settings of its compression.
_CODING = {*range(0xC0, 0xD0), *range(0xDA, 0xE0)}
# The headers of frames that are lossless, hierarchical or coded arithmetically.
_RARE_FRAMES = {0xC3, 0xC5, 0xC6, 0xC7, 0xC9, 0xCA, 0xCB, 0xCD, 0xCE, 0xCF}
_JFIF_WITH_NO_THUMBNAIL = b"JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"
_ADOBE_LENGTH = 12


class Segment(NamedTuple):
    """Only a scan is followed by `compressed` data."""

    kind: int
    content: bytes = b""
    compressed: bytes = b""


def without_metadata(segments: Iterable[Segment]) -> bytes:
    """A file with no tags, comments, thumbnails or colour profile, and nothing after its end."""
    kept = (_needed_part(segment.kind, segment.content) + segment.compressed for segment in segments)
    return b"".join((START, *kept, END))


def is_for_browsers(segments: Iterable[Segment]) -> bool:
    """Whether the picture is compressed in one of the ways that every browser knows."""
    return _RARE_FRAMES.isdisjoint(segment.kind for segment in segments)


def skeleton(segments: Iterable[Segment]) -> bytes:
    """A file without the compressed data, which is quick to decode.

    A decoder passes over faults in that data. It refuses bad tables, stray markers and a missing end, which all stay.
    """
    kept = [START]
    for segment in segments:
        kept.append(END if segment.kind == _END else _written(segment.kind, segment.content))
        if START in segment.compressed:
            kept.append(START)
    return b"".join(kept)


def segments_of(jpeg: bytes) -> Iterator[Segment]:
    """The segments of the file's first picture, and its end if it has one."""
    marker = _MARKER.search(jpeg)
    while marker and marker[0] != END:
        kind, start = marker[0][1], marker.end()
        end = start + int.from_bytes(jpeg[start : start + 2])
        marker = _MARKER.search(jpeg, end)
        compressed = jpeg[end : marker.start() if marker else None] if kind == _SCAN else b""
        yield Segment(kind, jpeg[start + 2 : end], compressed)
    if marker:
        yield Segment(_END)


def _needed_part(kind: int, content: bytes) -> bytes:
    """A segment as it is kept, or nothing. JFIF's and Adobe's segments say how the colours are stored."""
    if kind == _JFIF and content.startswith(b"JFIF\x00"):
        content = _JFIF_WITH_NO_THUMBNAIL
    elif kind == _ADOBE and content.startswith(b"Adobe"):
        content = content[:_ADOBE_LENGTH]
    elif kind not in _CODING:
        return b""
    return _written(kind, content)


def _written(kind: int, content: bytes) -> bytes:
    return bytes((0xFF, kind)) + (len(content) + 2).to_bytes(2) + content
