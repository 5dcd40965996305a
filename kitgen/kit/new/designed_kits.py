"""A `kit.yaml` for a list of cards or a folder of pictures, and the table that says what was guessed for it."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from kitgen.base.problems import Place, Problems, quoted
from kitgen.base.reading.column_names import column_called
from kitgen.base.reading.encodings import sample_of
from kitgen.base.reading.paths import is_device
from kitgen.base.reading.spreadsheets.picture_files import embedded_picture
from kitgen.base.reading.tables import report_broken_cells
from kitgen.base.reading.text import chosen_encoding, read_text, refuse_if_in_doubt
from kitgen.base.reading.values import Record, Text, field_name, texts_in
from kitgen.kit.designs.palette import SERIES
from kitgen.kit.model.lists import columns
from kitgen.kit.model.lists.rows import COUNT_FIELDS, rows_from
from kitgen.kit.model.translating import twin_of
from kitgen.kit.new.card_lists import CardList, card_lists
from kitgen.kit.new.guessing.languages import language_of, scripts_lacking
from kitgen.kit.new.guessing.slots import Guess, guess_for
from kitgen.kit.new.guessing.symbols import COST_SIGN, PLACEHOLDER, stand_ins_for, symbols_in
from kitgen.kit.new.list_pictures import ListPictures
from kitgen.render.art.icons import icon_names
from kitgen.render.layout.engine.log_capture import describe
from kitgen.render.pictures.decoding import UnusablePicture, header_of
from kitgen.render.pictures.finding import is_picture
from kitgen.render.templating.new_files import render_starter

# The pixels on its longer side that a picture needs, to fill a card at 150 dpi.
FULL_CARD = 520
# Other programs read these as something other than text, unless they are in quotes.
YAML_WORDS = ("null", "yes", "no", "true", "false", "on", "off")
WHY = {
    "classic": "a name, a picture and some text",
    "battle": "the cards have an attack and a defence",
    "full-art": "the cards have pictures and little text",
    "text": "the cards are only words",
    "playing-card": "the cards have a rank and a suit",
    "reference": "the texts are long",
}


@dataclass
class NewKit:
    """The lines of `kit.yaml`, the user's files to copy in, and the lines of the report."""

    lines: list[str]
    copies: dict[str, Path] = field(default_factory=dict)
    report: list[str] = field(default_factory=list)

    def say(self, what: str, guess: str) -> None:
        """Report a guess that has no line."""
        self.report.append(f"  {'':<9}{what:<14}{guess}")

    def add(self, line: str, what: str = "", guess: str = "") -> None:
        """Add a line, and report it if it is a guess."""
        self.lines.append(line)
        if what:
            self.report.append(f"  line {len(self.lines):<4}{what:<14}{guess}")

    @property
    def text(self) -> bytes:
        return "".join(f"{line}\n" for line in self.lines).encode()


def _started(title: str) -> NewKit:
    return NewKit(render_starter("new-kit/designed-kit.yaml.j2", title=title).decode().splitlines())


def _yaml(value: str | Sequence[str]) -> str:
    if not isinstance(value, str):
        return _yaml(value[0]) if len(value) == 1 else f"[{', '.join(map(_yaml, value))}]"
    is_plain = re.fullmatch(r"[1-9]\d*|[^\W\d][\w./-]*(?: [\w.-]+)*", value) and value.lower() not in YAML_WORDS
    return value if is_plain else json.dumps(value, ensure_ascii=False)


def for_pictures(title: str, folder_name: str) -> NewKit:
    """A kit of one deck, whose cards are the pictures in this folder."""
    kit = _started(title)
    kit.lines += render_starter("new-kit/picture-deck.yaml.j2", folder=_yaml(folder_name)).decode().splitlines()
    return kit


def for_list(title: str, listed: Path, problems: Problems) -> NewKit:
    """A kit with a deck for each list of cards in a file. Raises InputError if one has an error."""
    lists, left_out = card_lists(listed)
    for card_list in lists:
        problems.take(card_list.problems)
    problems.stop_if_failed()
    kit, finder = _started(title), ListPictures(listed)
    guesses = [
        guess_for(card_list.entries, card_list.calculated, card_list.aside, partial(_fills_a_card, finder))
        for card_list in lists
    ]
    kit.copies[listed.name] = listed
    if (lang := language_of([entry for card_list in lists for entry in card_list.entries])) != "en" and not guesses[
        0
    ].languages:
        kit.add(f"lang: {lang}", "language", lang)
    printed = _printed_texts(lists, guesses)
    _ask_for_fonts(kit, printed)
    _add_symbols(kit, printed, finder, listed)
    kit.add("components:")
    names: list[str] = []
    for index, (own, guess) in enumerate(zip(lists, guesses, strict=True)):
        names.append(component_name(own.sheet if len(lists) > 1 else "cards", names))
        has_own_back = not all(
            columns.keys_of(card_list.entries) == columns.keys_of(own.entries) for card_list in lists
        )
        entries = _kept_entries(own, guess, problems)
        copies = sum(row.count for row in rows_from(entries, Place(listed), problems))
        source = f', from the sheet "{own.sheet}"' if own.sheet else ""
        is_in_doubt = guess.perhaps_copies or any(line.is_a_question for line in own.outline)
        made = "and a question to answer" if is_in_doubt else f"{copies} cards"
        kit.report.append(f"{names[-1]}{source}: {len(entries)} rows, {made}")
        reported = len(kit.report)
        _add_deck(kit, names[-1], listed, own, guess)
        if len(lists) > 1:
            _tell_decks_apart(kit, own, SERIES[index % len(SERIES)] if has_own_back else "", guess)
        if (
            index
            and not is_in_doubt
            and (guess.slots, guess.columns) == (guesses[index - 1].slots, guesses[index - 1].columns)
        ):
            del kit.report[reported:]
            kit.report[-1] += ", set as the deck above"
        _copy_pictures(kit, entries, guess, finder, problems)
    problems.stop_if_failed()
    for name, why in left_out.items():
        kit.report.append(f'The sheet "{name}" is left out: {why}.')
        kit.add(f"  # The sheet {quoted(name)} is left out: {' '.join(why.split())}.")
    if languages := list(dict.fromkeys(language for guess in guesses for language in guess.languages)):
        kit.report.append(f"For a translation, build with --lang {' or '.join(languages)}.")
    kit.lines += render_starter("new-kit/more-components.yaml.j2", deck=names[0]).decode().splitlines()
    return kit


def _fills_a_card(finder: ListPictures, name: Text) -> bool:
    """A drawing does, and so may a picture that is not there yet."""
    path = finder.find(name) if is_picture(name) else None
    try:
        return max(header_of(path).size) >= FULL_CARD if path else is_picture(name)
    except UnusablePicture:
        return True


def component_name(sheet: str, taken: Sequence[str]) -> str:
    """A name for a sheet's deck that can be a file's, and that is not taken."""
    stem = re.sub(r"[\W_]+", "-", sheet.casefold()).strip("-")[:60] or "cards"
    if is_device(stem) or stem in ("box", "board") or stem.endswith(("-backs", "-changed", "-picked")):
        stem += "-cards"
    return next(name for number in range(1, 999) if (name := stem if number == 1 else f"{stem}-{number}") not in taken)


def _kept_entries(own: CardList, guess: Guess, problems: Problems) -> list[Record]:
    """The entries as the new kit will read them."""
    keys = columns.keys_of(own.entries)
    names = {column_called(header, keys) or header: name for name, header in guess.columns.items()}
    entries = columns.without(own.entries, [column_called(column, keys) or column for column in guess.ignored])
    entries = [entry for entry in columns.renamed(entries, names) if not guess.unnamed or entry.get("name", "") != ""]
    for entry in entries:
        report_broken_cells(entry, problems)
    return entries


def _add_deck(kit: NewKit, name: str, listed: Path, own: CardList, guess: Guess) -> None:
    kit.lines += [f"  {_yaml(name)}:", "    kind: deck", f"    cards: {_yaml(listed.name)}"]
    if own.sheet:
        kit.add(f"    sheet: {_yaml(own.sheet)}")
    elif encoding := chosen_encoding(listed):
        refuse_if_in_doubt(listed)
        said = f"{encoding}, which gives words such as {sample_of(read_text(listed))}"
        kit.add(f"    encoding: {encoding}", "encoding", said)
    _add_outline(kit, own)
    kit.add("    size: poker")
    kit.add(f"    design: {guess.design}", "design", f"{guess.design}: {WHY[guess.design]}")
    if guess.back:
        kit.add(f"    back: {_yaml(guess.back)}", "backs", guess.back)
    _add_columns(kit, guess)
    if guess.blanks:
        kit.say("blank cards", f"{guess.blanks} with no name are kept, as their rows give a number of copies")
    if guess.unnamed:
        kit.add('    where: {name: "*"}', "rows left out", f"{guess.unnamed} with no name")
    if guess.ignored:
        said = ", ".join(f"{header} ({why})" for header, why in guess.ignored.items())
        kit.add(f"    ignore: {_yaml(list(guess.ignored))}", "not printed", said)
    if guess.empty:
        kit.say("empty", ", ".join(guess.empty))
    kit.add("    slots:")
    for slot, sources in guess.slots.items():
        if sources:
            kit.add(f"      {slot}: {_yaml(sources)}", slot, ", ".join(sources))


def lines_for_template(own: CardList, guess: Guess) -> list[str]:
    """The lines that say how a table is read, for a deck whose template places the columns."""
    kit = NewKit([])
    _add_outline(kit, own)
    is_plain = field_name(guess.columns.get("count", "")) in COUNT_FIELDS
    if not is_plain:
        _add_columns(kit, replace(guess, columns={key: name for key, name in guess.columns.items() if key == "count"}))
    return kit.lines


def _add_outline(kit: NewKit, own: CardList) -> None:
    for line in own.outline:
        written = f"{line.key}: {_yaml(line.value)}" if line.value else f"# {line.key}: the build will ask"
        kit.add(f"    {written}", line.what, line.said)
    if own.headings:
        kit.add(f"    headings: {own.headings}", "headings", "a row with one cell heads the cards below it")


def _add_columns(kit: NewKit, guess: Guess) -> None:
    if guess.perhaps_copies:
        kit.add("    copies: ask", "copies", f"in doubt: the build will ask whether {guess.perhaps_copies} gives them")
    elif "count" not in guess.columns:
        kit.add("    copies: 1", "copies", "one of each, as no column gives a number")
    if guess.columns:
        kit.add("    columns:")
    for key, header in guess.columns.items():
        kit.add(f"      {key}: {_yaml(header)}", {"count": "copies", "text": "main text"}.get(key, key), header)


def _tell_decks_apart(kit: NewKit, own: CardList, colour: str, guess: Guess) -> None:
    """Sheets with the same columns are likely to be shuffled together, so only their fronts name them."""
    if colour:
        kit.add('      back: "{deck.title}"')
        kit.add(f'    colours: {{{"back" if guess.slots["type"] else "main"}: "{colour}"}}')
    elif not guess.slots["footer"]:
        kit.add('      footer: "{deck.title}"')
    kit.add(f"    title: {_yaml(own.sheet)}")


def _printed_texts(lists: Sequence[CardList], guesses: Sequence[Guess]) -> list[Text]:
    return [
        text
        for own, guess in zip(lists, guesses, strict=True)
        for entry in _kept_entries(own, guess, Problems())
        for key, value in entry.items()
        if not twin_of(key, entry)
        for text in texts_in(value)
        if not is_picture(text)
    ]


def _ask_for_fonts(kit: NewKit, printed: Sequence[Text]) -> None:
    if scripts := scripts_lacking(printed):
        needs = (
            f"{script.name}, as in {quoted(text, 16)}: get one such as the free {script.font}"
            for script, text in scripts.items()
        )
        advice = "Before you build, put the file in the kit's folder, name it on this line, and take the # off"
        kit.add("# fonts: [your-font.ttf]", "font needed", f"kitgen has none for {'; nor for '.join(needs)}. {advice}")


def _add_symbols(kit: NewKit, printed: Sequence[Text], finder: ListPictures, listed: Path) -> None:
    def picture_for(word: str) -> str:
        path = finder.find(Text(word, Place(listed)))
        if path:
            kit.copies[name := finder.name_in_kit(path)] = path
        return name if path else ""

    stand_ins = stand_ins_for(printed)
    if symbols := symbols_in(printed, picture_for) | stand_ins:
        kit.add("symbols:", "symbols", " ".join(symbols))
    for sign, meaning in symbols.items():
        line = f"  {json.dumps(sign, ensure_ascii=False)}: {_yaml(meaning)}"
        if sign in stand_ins:
            kit.add(line, "stand-in", f'the icon "{meaning}" for {describe(sign)}, which no bundled font has')
        elif (
            (PLACEHOLDER.fullmatch(sign) or COST_SIGN.fullmatch(sign))
            and not is_picture(meaning)
            and meaning not in icon_names()
        ):
            kit.add(line, "placeholder", f'{sign} prints as "{meaning}"; give it an icon, a picture or other words')
        else:
            kit.add(line)


def _copy_pictures(
    kit: NewKit, entries: Sequence[Record], guess: Guess, finder: ListPictures, problems: Problems
) -> None:
    keys = columns.keys_of(entries)
    wanted = [column_called(name, keys) or name for name in (*guess.slots["art"], guess.back[1:-1]) if name]
    cells: Mapping[Text, None] = dict.fromkeys(
        text for entry in entries for key in wanted if key in entry for text in texts_in(entry[key])
    )
    for name in (cell for cell in cells if cell and not embedded_picture(cell, cell.place)):
        if path := finder.find(name):
            kit.copies[finder.name_in_kit(path)] = path
        elif is_picture(name) and "://" not in name:
            is_elsewhere = os.path.isabs(name) or ".." in name.replace("\\", "/").split("/")  # noqa: PTH117
            if is_elsewhere:
                problems.warn(name.place, "outside-folder", f"{quoted(name)} is outside the kit; move the picture in")
            else:
                advice = "until it is in the kit's folder, a stand-in is printed"
                problems.warn(name.place, "missing-file", f"cannot find the picture {quoted(name)}; {advice}")
