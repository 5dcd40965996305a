"""A print shop's ICC profile, and the ways in which it turns colours into ink."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageCms

from kitgen.base.problems import InputError, Place, refusal

MOST_BYTES = 50_000_000
# An RGB, grey or CMYK picture to the same picture in the colours that a PDF is to have.
Recolouring = Callable[[Image.Image], Image.Image]


@dataclass(frozen=True)
class Profile:
    """A CMYK profile: its file's bytes, its own name, and the transform to it from sRGB."""

    data: bytes
    name: str
    from_srgb: ImageCms.ImageCmsTransform

    def separated(self, image: Image.Image) -> Image.Image:
        """The picture in CMYK. One that is in CMYK already is left unchanged."""
        if image.mode == "CMYK":
            return image
        colours, inks = image.convert("RGB"), Image.new("CMYK", image.size)
        # Pillow's own `apply` also writes the whole profile out, which takes far longer than one colour does.
        self.from_srgb.transform.apply(colours.getim(), inks.getim())
        return inks


def read_profile(path: Path) -> Profile:
    """Read an ICC profile. Raises InputError unless colours can be printed through it in CMYK."""
    data = _bytes_of(path)
    try:
        opened = ImageCms.ImageCmsProfile(io.BytesIO(data))
        space, purpose = opened.profile.xcolor_space.strip(), opened.profile.device_class
        if space != "CMYK":
            raise _unusable(path, f"this profile is for {space if space.isalnum() else 'other'} colours, not CMYK")
        if purpose != "prtr":
            raise _unusable(path, "this profile does not describe a printer")
        transform = ImageCms.buildTransform(
            ImageCms.createProfile("sRGB"),
            opened,
            "RGB",
            "CMYK",
            renderingIntent=ImageCms.Intent.RELATIVE_COLORIMETRIC,
            flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
        return Profile(data, (opened.profile.profile_description or "").strip() or path.stem, transform)
    except (OSError, ValueError, ImageCms.PyCMSError):
        raise _unusable(path, "this is not an ICC profile, or it is damaged") from None


def _bytes_of(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise _unusable(path, "this is not a file" if path.exists() else "there is no such profile")
        if path.stat().st_size > MOST_BYTES:
            raise _unusable(path, "this file is too large to be an ICC profile")
        return path.read_bytes()
    except OSError as error:
        raise _unusable(path, f"cannot read this profile: {error.strerror}") from None


def _unusable(path: Path, why: str) -> InputError:
    return refusal(Place(path), "bad-profile", f"{why}; ask your print shop for its CMYK profile")
