"""`kitgen new kit`: from nothing, from another kit, or from a list of cards."""

import os
from pathlib import Path

from kitgen.api.results import PathLike, Result, Written
from kitgen.api.starters import render_starter, title_of
from kitgen.kit.bundled import SCHEMAS, TEMPLATES, bundled_kits
from kitgen.kit.finding import find_kit, kit_file_in
from kitgen.kit.rows import COUNT_FIELDS, Row, read_rows
from kitgen.press.output import write_new
from kitgen.reading.files import is_within, read_data
from kitgen.reading.problems import Place, Problems, refusal
from kitgen.reading.text import read_bytes
from kitgen.render.vocabulary import is_picture

STARTER = TEMPLATES / "new-kit"
# The built-in card's fields, and the headers that people give them.
FIELDS = {
    "name": ("name", "title", "card", "card_name"),
    "type": ("type", "kind", "category"),
    "cost": ("cost", "price"),
    "text": ("text", "rules", "effect", "description", "ability"),
    "flavour": ("flavour", "flavor", "flavour_text", "flavor_text", "quote"),
    "icon": ("icon",),
    "art": ("art",),
    "colour": ("colour", "color"),
}
BUILT_IN = {*FIELDS, "title", "flavor", "color"}
UNPRINTED = {*COUNT_FIELDS, "id", "note", "notes", "comment", "comments"}


def new_kit(given: PathLike, source: str | None) -> Result:
    folder, problems = Path(given), Problems()
    if existing := kit_file_in(folder):
        raise refusal(Place(existing), "there is a kit here already, and kitgen will not overwrite it")
    about = {"title": title_of(folder), "extends": "", "cards": "cards.yaml", "has_front": False}
    files = {f"schemas/{name}": (SCHEMAS / name).read_bytes() for name in ("kit.schema.json", "cards.schema.json")}
    if source in bundled_kits() and not Path(source).exists():
        files |= {each.name: each.read_bytes() for each in bundled_kits()[source].parent.glob("*.yaml")}
    elif source and (Path(source).is_dir() or Path(source).stem == "kit" or not Path(source).suffix):
        about["extends"] = Path(os.path.relpath(find_kit(source).parent, folder.absolute())).as_posix()
    else:
        files |= {name: (STARTER / name).read_bytes() for name in ("style.css", "front.html.j2", "back.html.j2")}
        listed = Path(source) if source else STARTER / "cards.yaml"
        rows = read_rows(read_data(listed, problems), problems)
        problems.stop_if_failed()
        front = _front(rows)
        about |= {"cards": listed.name, "has_front": bool(front)}
        beside = [listed.parent / each for each in (listed.name, *_pictures(rows))]
        copied = [each for each in beside if each.is_file() and is_within(each, [listed.parent])]
        if listed.parent.resolve() != folder.resolve():
            files |= {os.path.relpath(each, listed.parent): read_bytes(each, 60_000_000) for each in copied}
        files |= {"front.html.j2": front} if front else {}
    files.setdefault("kit.yaml", render_starter("new-kit/kit.yaml.j2", **about))
    write_new({folder / name: data for name, data in files.items()})
    notes = (f"See it with: kitgen serve {folder}", f"Print it with: kitgen build {folder}")
    return Result((Written(folder / "kit.yaml", contents="a new kit"),), tuple(problems), notes=notes)


def _pictures(rows: list[Row]) -> set[str]:
    return {str(value).replace("\\", "/") for row in rows for value in row.fields.values() if is_picture(value)}


def _front(rows: list[Row]) -> bytes | None:
    """A template that shows every column, unless the built-in card does so already."""
    columns = [each for each in dict.fromkeys(str(key) for row in rows for key in row.fields) if each not in UNPRINTED]
    if set(columns) <= BUILT_IN:
        return None
    mapped = {
        field: found for field, headers in FIELDS.items() if (found := next((h for h in headers if h in columns), None))
    }
    for column in columns:
        if any(is_picture(row.fields.get(column, "")) for row in rows) and column not in mapped.values():
            mapped.setdefault("art", column)
    if spare := [each for each in columns if each not in mapped.values()]:
        mapped.setdefault("name", spare[0])
    others = [(each, each.replace("_", " ").capitalize()) for each in columns if each not in mapped.values()]
    return render_starter("new-kit/columns.html.j2.j2", text=mapped.pop("text", ""), others=others, mapped=mapped)
