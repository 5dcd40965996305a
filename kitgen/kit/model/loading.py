"""Reading a kit, with every file that it names."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from kitgen.base.bundled import CONTENT, TEMPLATES
from kitgen.base.problems import Place, Problems, refusal, suggestion
from kitgen.base.reading.models import validate
from kitgen.base.reading.paths import is_device, locate, locate_folder
from kitgen.base.reading.text import title_from
from kitgen.base.reading.values import Items, Record, Text, Value, field_name
from kitgen.base.words import Words, bundled_words
from kitgen.kit.model import board_keys, chosen_pictures, hex_maps, printed_look
from kitgen.kit.model.components import (
    KINDS,
    Board,
    Box,
    Component,
    DesignedSheet,
    KitFile,
    Listed,
    Pieces,
    Rulebook,
    Sheet,
)
from kitgen.kit.model.extending import JOINED_KEYS, read_extended, value_of
from kitgen.kit.model.finding import is_implied
from kitgen.kit.model.kits import Kit, Part
from kitgen.kit.model.lists.entries import entries_of
from kitgen.kit.model.lists.look_ups import LookUps
from kitgen.kit.model.lists.reading import ListReader
from kitgen.kit.model.lists.rows import Row
from kitgen.kit.model.lists.unread_sheets import check_sheets
from kitgen.kit.model.precut import Precut, read_precut
from kitgen.kit.model.translating import language_key, translated_keys
from kitgen.render.art.icon_sets import IconSet, read_icon_set, sets_kept_in

MOST_COMPONENTS = 200
BOX_PANELS = ("front", "back", "side")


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
    with problems.collecting():
        kit.printed_looks = printed_look.read_looks(file)
    kit.icon_sets = _icon_sets(kit, written.icons, problems)
    lists = ListReader(kit.readable, kit.sources, written.lang, lang, LookUps(kit.as_data, kit.symbols))
    if not 0 < len(written.components) <= MOST_COMPONENTS:
        raise refusal(written.place, "past-limit", f"a kit has from 1 to {MOST_COMPONENTS} components")
    for name, given in written.components.items():
        with problems.collecting():
            kit.parts[name] = _read_part(kit, name, given, lists, problems)
    kit.broken = {str(name) for name in written.components if name not in kit.parts}
    check_sheets(lists.workbooks, kit.sheets_of_data, problems)
    _note_omitted(kit, omitted, lists, problems)
    _dress_boxes(kit)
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
        if not isinstance(part.spec, Box):
            continue
        if held := tuple(deck for deck in part.spec.holds if deck not in gone):
            kit.parts[name] = replace(part, spec=part.spec.model_copy(update={"holds": held}))
        else:
            problems.note(Place(kit.file), f'"{name}" is left out too, since it holds "{part.spec.holds[0]}"')
            del kit.parts[name]
    for name, given in gone.items() if kit.game else ():
        with (discarded := Problems()).collecting():
            kit.omitted[name] = _read_part(kit, Text(name, given.place), given, lists, discarded)


def _dress_boxes(kit: Kit) -> None:
    """Give each box the colours, emblem and typefaces of its first deck, unless it has its own."""
    for name, part in kit.parts.items():
        if isinstance(part.spec, Box) and (deck := kit.parts.get(part.spec.holds[0])):
            keys = ("colours", "emblem", "typefaces")
            look = {key: getattr(part.spec, key) or getattr(deck.spec, key, None) for key in keys}
            kit.parts[name] = replace(part, spec=part.spec.model_copy(update=look))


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
    return Part(
        Text("box", place), Box(kind="box", holds=(Text("cards", place),)), styles=(), panels=_panels(BOX_PANELS, place)
    )


def _panels(names: Sequence[str], place: Place) -> tuple[Row, ...]:
    return tuple(Row(Record(place), 1, panel=name) for name in names)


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
    ends = ("", "-backs", "-full") if isinstance(part.spec, DesignedSheet) else ("", "-backs")
    return [f"{part.name}{subset}{end}" for subset in ("", "-changed", "-picked") for end in ends]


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
            return _with_rows(kit, Part(name, spec, styles), spec, lists, unwaived)
    if isinstance(spec, Box):
        return Part(name, spec, styles, panels=_panels(BOX_PANELS, name.place))
    if isinstance(spec, Rulebook):
        styles = (TEMPLATES / "markdown-marks.css", TEMPLATES / "rulebook.css", *styles)
    if isinstance(spec, Sheet) and spec.template is None:
        if spec.data is None:
            raise refusal(
                name.place,
                "missing-key",
                f'the sheet "{name}" needs a "design", a "template", or "data" for the built-in one',
            )
        styles = (TEMPLATES / "blocks.css", *styles)
    if isinstance(spec, Sheet) and spec.is_in_markdown:
        styles = (TEMPLATES / "markdown-marks.css", TEMPLATES / "markdown.css", *styles)
    if isinstance(spec, Sheet) and spec.data is not None:
        return Part(name, spec, styles, data=kit.content(spec.data, problems))
    return Part(name, spec, styles)


def _with_rows(kit: Kit, part: Part, spec: Listed, lists: ListReader, problems: Problems) -> Part:
    assert lists.look_ups
    lists.look_ups.columns.clear()
    if isinstance(spec, Board):
        part = _read_board(kit, part, spec, lists, problems)
    elif isinstance(spec, DesignedSheet):
        part = replace(part, rows=_rows_of_a_sheet(kit, part, spec, lists, problems))
    else:
        part = replace(part, rows=tuple(lists.rows(part.name, spec, problems)))
    if isinstance(spec, Pieces) and spec.precut:
        part = _on_precut_stock(part, read_precut(spec.precut, problems))
    return replace(part, looked_up=frozenset(lists.look_ups.columns))


def _on_precut_stock(part: Part, precut: Precut) -> Part:
    """Pieces with no size of their own take that of a named stock."""
    if precut.size and "size" not in part.spec.model_fields_set:
        part = replace(part, spec=part.spec.model_copy(update={"size": precut.size.upright()}))
    return replace(part, precut=precut)


def _rows_of_a_sheet(
    kit: Kit, part: Part, sheet: DesignedSheet, lists: ListReader, problems: Problems
) -> tuple[Row, ...]:
    """Its `data` fills the cells that a row leaves blank. With no `rows`, that is its one row."""
    data = kit.content(sheet.data, problems) if sheet.data else Record(part.name.place)
    if not isinstance(data, Record):
        raise refusal(
            data.place, "wrong-structure", '"data" is a group of "key: value" lines here; a list goes under "rows"'
        )
    assert lists.look_ups
    [shared] = lists.look_ups.filled(entries_of(Items(data.place, [data]), problems), (), problems) or [
        Record(data.place)
    ]
    if not sheet.rows:
        return (Row(shared, sheet.copies if isinstance(sheet.copies, int) else 1, panel=part.title),)
    rows = lists.rows(part.name, sheet, problems)
    for row in rows:
        row.fields.update({key: value for key, value in shared.items() if not row.fields.get(key)})
    return tuple(rows)


def _read_board(kit: Kit, part: Part, board: Board, lists: ListReader, problems: Problems) -> Part:
    board_keys.check_keys(board, part.name)
    if board.map:
        listed = hex_maps.listed_from_map(board, kit.readable, kit.sources, problems)
        board = board.model_copy(update={"squares": listed})
    written, board = board, board_keys.with_squares_listed(board)
    rows = tuple(lists.rows(part.name, board, problems))
    if board is not written:
        board_keys.check_numbers(rows, board)
    if board.layout == "hex":
        rows = hex_maps.distinct(rows, board.top, problems)
        board = hex_maps.measured(board, rows, part.name)
    if board.is_a_map and board.picture:
        board = board_keys.sized_to_picture(board, kit.template(board.picture))
    if board.is_a_map:
        given = {key: kit.content(listed, problems) for key in ("links", "through") if (listed := getattr(board, key))}
        board = board.model_copy(update=given)
    return replace(part, spec=board, rows=rows, panels=_panels(board_keys.panels_of(board), part.name.place))


def _model_for(name: Text, given: Value) -> type[Component]:
    kind = value_of(given, "kind")
    if not isinstance(kind, Text):
        raise refusal(
            name.place, "missing-key", f'"{name}" needs a line "kind:" under it, with one of {", ".join(KINDS)}'
        )
    if kind.lower() not in KINDS:
        raise refusal(kind.place, "unknown-word", f'unknown kind "{kind}"{suggestion(kind, KINDS)}')
    return DesignedSheet if kind.lower() == "sheet" and value_of(given, "design") else KINDS[kind.lower()]
