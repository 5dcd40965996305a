"""Reading a kit, with every file that it names."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from kitgen.base.bundled import CONTENT, TEMPLATES
from kitgen.base.problems import Place, Problems, refusal, suggestion
from kitgen.base.reading.models import validate
from kitgen.base.reading.paths import is_device, locate, locate_folder
from kitgen.base.reading.text import title_from
from kitgen.base.reading.values import Items, Record, Text, Value, field_name
from kitgen.base.words import Words, bundled_words
from kitgen.kit.model import chosen_pictures, hex_maps
from kitgen.kit.model.components import KINDS, Board, Box, Component, KitFile, Listed, Rulebook, Sheet
from kitgen.kit.model.extending import JOINED_KEYS, read_extended, value_of
from kitgen.kit.model.finding import is_implied
from kitgen.kit.model.kits import Kit, Part
from kitgen.kit.model.lists.reading import ListReader
from kitgen.kit.model.lists.unread_sheets import check_sheets
from kitgen.kit.model.translating import language_key, translated_keys
from kitgen.render.art.icon_sets import IconSet, read_icon_set, sets_kept_in

MOST_COMPONENTS = 200


def load_kit(file: Path, problems: Problems, lang: str = "") -> Kit:
    """Read a kit and its files, in `lang` if that is given. A component with an error is reported and left out."""
    merged, files, omitted = read_extended(file, problems)
    written = validate(KitFile, translated_keys(merged, KitFile.model_fields, JOINED_KEYS, lang), problems)
    kit = Kit(
        file=file,
        title=written.title or (title_from(file.parent.name) if is_implied(file) else file.parent.name),
        game=written.game,
        about=written.about,
        lang=lang or written.lang,
        own_lang=written.lang,
        own_title=str(value_of(merged, "title") or file.parent.name),
        is_translated=bool(lang),
        symbols=written.symbols,
        colours=written.colours,
        emblem=written.emblem,
        art=written.art,
        typefaces=written.typefaces,
        print=written.print,
        bring=written.bring,
        extended=tuple(file.parent for file in files[1:]),
        sources=files,
    )
    kit.styles = _find_styles(kit, written.styles, problems)
    for key, given in written.data.items():
        with problems.collecting():
            kit.data[key] = kit.content(given, problems)
    kit.own_words = written.words
    kit.words = words_of(kit, problems)
    for name in written.fonts:
        with problems.collecting():
            kit.fonts[name] = locate(name, kit.readable)
    with problems.collecting():
        kit.chosen_pictures = chosen_pictures.read_choices(kit.own_folders, problems)
    kit.icon_sets = _icon_sets(kit, written.icons, problems)
    lists = ListReader(kit.readable, kit.sources, written.lang, lang)
    if not 0 < len(written.components) <= MOST_COMPONENTS:
        raise refusal(written.place, "past-limit", f"a kit has from 1 to {MOST_COMPONENTS} components")
    for name, given in written.components.items():
        with problems.collecting():
            kit.parts[name] = _read_part(kit, name, given, lists, problems)
    kit.broken = {str(name) for name in written.components if name not in kit.parts}
    check_sheets(lists.workbooks, problems)
    _note_omitted(kit, omitted, lists, problems)
    _check_file_names(kit, problems)
    is_another_language = language_key(kit.lang) != language_key(written.lang)
    if is_another_language and not kit.broken and not _has_a_translation(kit, merged):
        message = f'nothing here ends in "_{lang}", as "text_{lang}" would, so nothing can be translated'
        advice = f'add such a column, or if the kit is written in that language, the line "lang: {lang}"'
        # This one error says it for every row.
        problems.drop_warnings(["untranslated"])
        problems.error(Place(file), "untranslated", f"{message}; {advice}")
    return kit


def _note_omitted(kit: Kit, omitted: Mapping[str, Value], lists: ListReader, problems: Problems) -> None:
    """Leave out the box of an omitted deck, and read the omitted components that a game may still speak of."""
    gone = {name: given for name, given in omitted.items() if name not in kit.parts and name not in kit.broken}
    for name, part in list(kit.parts.items()):
        if isinstance(part.spec, Box) and part.spec.holds in gone:
            problems.note(Place(kit.file), f'"{name}" is left out too, since it holds "{part.spec.holds}"')
            del kit.parts[name]
    for name, given in gone.items() if kit.game else ():
        with (discarded := Problems()).collecting():
            kit.omitted[name] = _read_part(kit, Text(name, given.place), given, lists, discarded)


def _has_a_translation(kit: Kit, written: Value) -> bool:
    """Whether any key of the kit, its data or its rows ends in the language that was asked for."""
    suffix = f"_{field_name(kit.lang)}"

    def is_translated(value: Value | None) -> bool:
        if isinstance(value, Record):
            return any(field_name(key).endswith(suffix) or is_translated(inner) for key, inner in value.items())
        return isinstance(value, Items) and any(map(is_translated, value))

    rows = (row.fields for part in kit.parts.values() for row in part.rows)
    return any(map(is_translated, (written, *kit.data.values(), *(part.data for part in kit.parts.values()), *rows)))


def _icon_sets(kit: Kit, names: tuple[Text, ...], problems: Problems) -> list[IconSet]:
    """Those that are named, and then those that are kept in the `icons` folder."""
    paths, sets = [], []
    for name in names:
        with problems.collecting():
            paths.append(locate_folder(name, kit.readable) or locate(name, kit.readable))
    for path in dict.fromkeys((*paths, *(kept for folder in kit.own_folders for kept in sets_kept_in(folder)))):
        # A file that is merely in the folder may not be an icon set, so its errors are discarded.
        with (problems if path in paths else Problems()).collecting():
            sets.append(read_icon_set(path, kit.readable))
    return sets


def box_for_pictures(kit: Kit) -> Part:
    """Make the tuck box of a kit that is only a folder of pictures. It is built only on request."""
    place = Place(kit.file)
    return Part(Text("box", place), Box(kind="box", holds=Text("cards", place)), styles=())


def words_of(kit: Kit, problems: Problems) -> Words:
    """kitgen's words in the kit's language, and over them the kit's own."""
    words = bundled_words(str(kit.game or ""), str(kit.lang))
    # A bundled kit names its game's English words, so that a copy of it can change them.
    for name in (name for name in kit.own_words if name.place.file.parent != CONTENT / str(kit.game)):
        with problems.collecting():
            words = words.replaced_by(kit.content(name, problems))
    return words


def empty_kit(game: str) -> Kit:
    """Stands in for the kit of a game that has nothing to print but its write-ups."""
    file = CONTENT / game / "kit.yaml"
    return Kit(file, title_from(game), Text(game, Place(file)), words=bundled_words(game))


def _check_file_names(kit: Kit, problems: Problems) -> None:
    """Report components that would write the same file. Windows and macOS ignore the case of a name."""
    writers: dict[str, str] = {}
    for name, part in kit.parts.items():
        for file in _file_stems(part):
            other = writers.setdefault(file.casefold(), name)
            if other != name:
                problems.error(
                    part.name.place, "name-taken", f'"{name}" and "{other}" would both write {file}.pdf; rename one'
                )


def _file_stems(part: Part) -> list[str]:
    """The name of every PDF that a component might write, without `.pdf`."""
    if isinstance(part.spec, Board):
        return [part.name, f"{part.name}-full"]
    if isinstance(part.spec, Rulebook):
        return [part.name, f"{part.name}-booklet", f"{part.name}-booklet-backs"]
    return [f"{part.name}{subset}{side}" for subset in ("", "-changed", "-picked") for side in ("", "-backs")]


def _find_styles(kit: Kit, names: tuple[Text, ...], problems: Problems) -> tuple[Path, ...]:
    found = []
    for name in names:
        with problems.collecting():
            found.append(kit.template(name))
    return tuple(found)


def _check_component_name(name: Text) -> None:
    if not re.fullmatch(r"\w[\w .-]{0,80}", name):
        raise refusal(
            name.place, "bad-file-name", f'"{name}" names a file, so use only letters, digits, spaces and dashes'
        )
    if is_device(name):
        raise refusal(
            name.place, "bad-file-name", f'Windows cannot have a file called "{name}.pdf"; rename the component'
        )


def _read_part(kit: Kit, name: Text, given: Value, lists: ListReader, problems: Problems) -> Part:
    _check_component_name(name)
    model, lang = _model_for(name, given), kit.lang if kit.is_translated else ""
    spec = validate(model, translated_keys(given, model.model_fields, JOINED_KEYS, lang), problems)
    styles = kit.styles + _find_styles(kit, spec.styles, problems)
    if isinstance(spec, Listed):
        with problems.waiving(spec.allow) as unwaived:
            if isinstance(spec, Board):
                return _read_board(kit, Part(name, spec, styles), spec, lists, unwaived)
            return Part(name, spec, styles, rows=tuple(lists.rows(name, spec, unwaived)))
    if isinstance(spec, Rulebook):
        styles = (TEMPLATES / "markdown-marks.css", TEMPLATES / "rulebook.css", *styles)
    if isinstance(spec, Sheet) and spec.template is None:
        if spec.data is None:
            raise refusal(
                name.place, "missing-key", f'the sheet "{name}" needs a "template", or "data" for the built-in one'
            )
        styles = (TEMPLATES / "blocks.css", *styles)
    if isinstance(spec, Sheet) and spec.is_in_markdown:
        styles = (TEMPLATES / "markdown-marks.css", TEMPLATES / "markdown.css", *styles)
    if isinstance(spec, Sheet) and spec.data is not None:
        return Part(name, spec, styles, data=kit.content(spec.data, problems))
    return Part(name, spec, styles)


def _read_board(kit: Kit, part: Part, board: Board, lists: ListReader, problems: Problems) -> Part:
    hex_maps.check_keys(board, part.name)
    if board.map:
        listed = hex_maps.listed_from_map(board, kit.readable, kit.sources, problems)
        board = board.model_copy(update={"squares": listed})
    rows = tuple(lists.rows(part.name, board, problems))
    if board.layout == "hex":
        rows = hex_maps.distinct(rows, board.top, problems)
        board = hex_maps.measured(board, rows, part.name)
    return replace(part, spec=board, rows=rows)


def _model_for(name: Text, given: Value) -> type[Component]:
    kind = value_of(given, "kind")
    if not isinstance(kind, Text):
        raise refusal(
            name.place, "missing-key", f'"{name}" needs a line "kind:" under it, with one of {", ".join(KINDS)}'
        )
    if kind.lower() not in KINDS:
        raise refusal(kind.place, "unknown-word", f'unknown kind "{kind}"{suggestion(kind, KINDS)}')
    return KINDS[kind.lower()]
