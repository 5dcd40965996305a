"""Keeping what may hold secrets out of the folders that are meant to be uploaded."""

from pathlib import Path

from kitgen.base.output.records import NAME, Audience, read_record
from kitgen.base.problems import Place, refusal, shown


def public_folder_around(path: Path) -> Path | None:
    """The outermost folder of a public edition that this path is inside."""
    outermost_first = reversed(path.resolve().parents)
    return next((folder for folder in outermost_first if _audience_of(folder / NAME) == "public"), None)


def refuse_secrets_in_public(path: Path, audience: Audience) -> None:
    """Raise InputError if writing this file or folder would leave secrets inside a public edition's folder."""
    if audience == "secret" and (public := public_folder_around(path)):
        message = f"this would put secrets inside {shown(public)}, which is for everyone; choose another folder with -o"
        raise refusal(Place(path), "would-overwrite", message)
    if audience == "public" and path.is_dir():
        for record in sorted(path.rglob(f"*{NAME}")):
            secret = _output_of(record)
            if secret != path and secret.exists() and _audience_of(record) == "secret":
                message = f"this may hold secrets, and {shown(path)} is for everyone; move it out of that folder"
                raise refusal(Place(secret), "would-overwrite", message)


def _output_of(record_file: Path) -> Path:
    """What a record is about: its folder, or the single PDF that it is named after."""
    if record_file.name == NAME:
        return record_file.parent
    return record_file.with_name(record_file.name.removesuffix(NAME)[1:])


def _audience_of(record_file: Path) -> Audience:
    record = read_record(record_file)
    return record.audience if record else ""
