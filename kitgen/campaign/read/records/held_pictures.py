"""The pictures that a document holds inside itself."""

import base64
import binascii
import re
from hashlib import sha256

_INLINE = re.compile(r"data:(image/[\w.+-]+);base64,([\w+/=]+)")


class HeldPictures:
    """`files` has each picture by a name that is made from its content."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def hold(self, data: bytes, media_type: str) -> str:
        """Keep a picture, and return its name."""
        ending = re.sub(r"\W.*", "", media_type.partition("/")[2].removeprefix("x-")).replace("jpeg", "jpg")
        name = f"picture-{sha256(data).hexdigest()[:12]}.{ending or 'png'}"
        self.files[name] = data
        return name

    def taken_from(self, markdown: str) -> str:
        """The text with names in place of the pictures that are written into it, as Google Docs writes them."""

        def name_of(found: re.Match[str]) -> str:
            try:
                return self.hold(base64.b64decode(found[2]), found[1])
            except binascii.Error:
                return "damaged-picture.png"

        return _INLINE.sub(name_of, markdown)
