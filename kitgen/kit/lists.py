"""A component's rows: read from its list, renamed, chosen, translated and added to."""

import re
from collections.abc import Sequence
from pathlib import Path

from kitgen.kit import columns, sheet_looks, translating
from kitgen.kit.components import Listed, Pieces
from kitgen.kit.entries import entries_of
from kitgen.kit.picture_folders import listed_pictures
from kitgen.kit.pictures import is_picture
from kitgen.kit.rows import Row, rows_from, with_added
from kitgen.reading.files import can_name_a_file, is_within, locate, locate_folder, read_unchecked
from kitgen.reading.problems import InputError, Problems, refusal
from kitgen.reading.tables import report_broken_cells
from kitgen.reading.text import read_text
from kitgen.reading.values import Items, Record, Text, Value, field_name, label_of, texts_in


class ListReader:
    """Reads the lists of a kit that is written in `own_lang`, and is wanted in `lang` if that is given."""

    def __init__(self, readable: Sequence[Path], sources: list[Path], own_lang: str, lang: str) -> None:
        self._readable, self._sources, self._own_lang, self._lang = readable, sources, own_lang, lang

    def rows(self, spec: Listed, problems: Problems) -> list[Row]:
        """The rows of its list that are wanted, with those under `add` applied."""
        assert spec.rows_key
        listed = self._content(getattr(spec, spec.rows_key), spec, spec.sheet, problems)
        entries = translating.with_own_language(entries_of(listed, problems), self._own_lang)
        if spec.headings and entries:
            entries = columns.under_headings(entries, spec.headings)
        names = self._names(spec, entries, problems)
        entries = columns.renamed(entries, names)
        ignored = [columns.known_column(each, columns.keys_of(entries)) for each in spec.ignore if entries]
        if isinstance(spec, Pieces):
            entries = self._as_the_sheet_looks(entries, ignored, spec, problems)
        entries = columns.chosen(entries, spec.where, problems) if entries else entries
        rows = rows_from(self._finished(entries, ignored, problems), listed.place, problems)
        for added in spec.add:
            if isinstance(added, Record):
                more: Value = Items(added.place, [added])
            else:
                more = self._content(added, spec, None, problems)
            entries = entries_of(more, problems)
            own_names = {key: name for key, name in names.items() if key in columns.keys_of(entries)}
            entries = self._finished(columns.renamed(entries, own_names), ignored, problems)
            rows = with_added(rows, rows_from(entries, more.place, problems), more.place)
        return rows

    def _content(self, given: Value, spec: Listed, sheet: Text | None, problems: Problems) -> Value:
        """A list that is written in place, or in the file or the folder of pictures that is named."""
        if not isinstance(given, Text):
            return given
        if folder := locate_folder(given, self._readable):
            return listed_pictures(folder, self._readable, problems)
        try:
            path = locate(given, self._readable)
        except InputError as error:
            if spec.source and error.problems[0].code == "missing-file":
                raise refusal(
                    given.place, "missing-file", f'there is no "{given}" yet; fetch it with: kitgen pull'
                ) from None
            raise
        self._sources.append(path)
        return read_unchecked(path, problems, sheet, spec.encoding)

    def _as_the_sheet_looks(
        self, entries: list[Record], ignored: Sequence[str], spec: Pieces, problems: Problems
    ) -> list[Record]:
        """With a workbook's pictures as the art, unless the kit says what is, and without its unused hidden columns."""

        def is_used(key: str) -> bool:
            is_the_back = isinstance(spec.back, Text) and columns.column_called(spec.back.strip("{}"), [key])
            is_named = key in map(field_name, spec.columns) or bool(is_the_back) or self._is_used(key, spec)
            return is_named or (key == "art" and takes_art and not sheet_looks.is_hidden_in(entries, key))

        takes_art = not spec.front and "art" not in map(field_name, spec.slots)
        if takes_art and (art := sheet_looks.column_of_art(entries)) and not is_used(art):
            entries = columns.renamed(entries, {art: "art"})
        return columns.without(
            entries, sheet_looks.unseen_columns(columns.without(entries, ignored), is_used, problems)
        )

    def _finished(self, entries: Sequence[Record], ignored: Sequence[str], problems: Problems) -> list[Record]:
        kept = columns.without(entries, ignored)
        for each in kept:
            report_broken_cells(each, problems)
            sheet_looks.report_struck_cells(each, problems)
        return translating.translated_entries(kept, self._lang, problems) if self._lang else kept

    def _names(self, spec: Listed, entries: Sequence[Record], problems: Problems) -> dict[str, str]:
        """kitgen's name for each column that is to have one."""
        if not isinstance(spec, Pieces) or not entries:
            return {}
        keys = columns.keys_of(entries)
        names = {columns.known_column(header, keys): field_name(name) for name, header in spec.columns.items()}
        copies = None if "count" in names.values() else columns.column_of_copies(entries)
        if copies and copies not in names and not self._is_used(copies, spec):
            advice = 'if it is not, list it under "ignore"'
            problems.note(
                entries[0].place_of(copies), f'"{label_of(copies)}" is taken for the number of copies; {advice}'
            )
            names[copies] = "count"
        return names

    def _is_used(self, key: str, spec: Pieces) -> bool:
        """Whether the component, or any template or design of the kit's own, may have another use for a column."""
        named = [*spec.ignore, *spec.where, *(text for each in spec.slots.values() for text in texts_in(each))]
        if any(columns.column_called(part, [key]) for each in named for part in re.split("[{}]", each) if part):
            return True
        layouts = [text for each in (spec.front, spec.back, spec.design) if each for text in texts_in(each)]
        folders = {name.place.file.parent / inner for name in layouts for inner in ("", "templates")}
        files = [each for folder in folders for each in (*folder.glob("*.j2"), *folder.glob("*.html"))]
        files += [name.place.file.parent / name for name in layouts if can_name_a_file(name)]
        words = "|".join(map(re.escape, (key, label_of(key))))
        use = re.compile(rf"""(?i)(?:\w\.|[\["'{{]|(?:repeat|each|when|unless): *)(?:{words})(?!\w)""")
        readable = (
            each for each in files if each.is_file() and is_within(each, self._readable) and not is_picture(each)
        )
        return any(use.search(read_text(each)) for each in readable)
