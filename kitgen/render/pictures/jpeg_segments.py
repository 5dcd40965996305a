"""A JPEG file cut down to what is needed to draw it. Nothing is compressed again, so no quality is lost."""

import re

START, END = b"\xff\xd8", b"\xff\xd9"
# In compressed data, 0xFF is followed only by zero, by a restart marker or by padding.
_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_SCAN, _JFIF, _ADOBE = 0xDA, 0xE0, 0xEE
# The frame's header, and the tables and settings of its compression.
_CODING = {*range(0xC0, 0xD0), *range(0xDA, 0xE0)}
_JFIF_WITH_NO_THUMBNAIL = b"JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"
_ADOBE_LENGTH = 12


def without_metadata(jpeg: bytes) -> bytes:
    """The file's first picture, with no tags, comments, thumbnails or colour profile, and nothing after its end."""
    kept = [START]
    marker = _MARKER.search(jpeg)
    while marker and marker[0] != END:
        kind, start = marker[0][1], marker.end()
        end = start + int.from_bytes(jpeg[start : start + 2])
        kept.append(_needed_part(kind, jpeg[start + 2 : end]))
        marker = _MARKER.search(jpeg, end)
        if kind == _SCAN:
            kept.append(jpeg[end : marker.start() if marker else None])
    return b"".join((*kept, END))


def _needed_part(kind: int, content: bytes) -> bytes:
    """A segment as it is kept, or nothing. JFIF's and Adobe's segments say how the colours are stored."""
    if kind == _JFIF and content.startswith(b"JFIF\x00"):
        content = _JFIF_WITH_NO_THUMBNAIL
    elif kind == _ADOBE and content.startswith(b"Adobe"):
        content = content[:_ADOBE_LENGTH]
    elif kind not in _CODING:
        return b""
    return bytes((0xFF, kind)) + (len(content) + 2).to_bytes(2) + content
