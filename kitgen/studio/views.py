"""What the page is shown of a kit, of one deck in it, and of one card in that."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from kitgen.base.geometry.sizes import CARD_SIZES
from kitgen.base.problems import InputError, Problem, Problems
from kitgen.base.reading.values import Text, field_name, texts_in
from kitgen.base.word_tables import word_table
from kitgen.kit.build.choices.options import Options
from kitgen.kit.designs.decks import DesignedDeck
from kitgen.kit.designs.palette import kind_of
from kitgen.kit.designs.slots import label_for
from kitgen.kit.model.components import Board, Deck, Designed, Pieces
from kitgen.kit.model.kits import Part
from kitgen.kit.model.lists.rows import COUNT_FIELDS, Row
from kitgen.render.art import game_icons, icons, subjects
from kitgen.render.art.deck_words import Described
from kitgen.render.art.subject_table import language_codes
from kitgen.render.fonts.bundled import FAMILIES, THEME_FAMILIES
from kitgen.studio.actions.card_lists import count_key, is_finished, why_locked
from kitgen.studio.actions.cards import slots_of
from kitgen.studio.actions.columns import Column, columns_of
from kitgen.studio.actions.newer_lists import can_be_made_editable
from kitgen.studio.actions.settings import own_designs, ready_for
from kitgen.studio.messages import Remark, notes_for_the_page, remarks_on
from kitgen.studio.opened.card_pictures import Picture, picture_of
from kitgen.studio.opened.column_uses import column_use
from kitgen.studio.opened.handles import DesignedFace, Handle, Side
from kitgen.studio.opened.open_kits import OpenKit, as_typed, cells_of, open_kit
from kitgen.studio.piece_views import PieceView, PlayersView, noun_for, pieces_of, players_of
from kitgen.studio.questions import LOST_CODES, Question, questions_about

SHOWN_BLEED = 3
PANELS = {"middle": "The board’s ground", "label": "A label on a link"}
MOST_TYPES, MOST_ICONS = 24, 96


@dataclass(frozen=True)
class Field:
    """A cell to edit. `locked` says why it cannot be changed here, if it cannot."""

    key: str
    label: str
    value: str
    is_long: bool
    locked: str


@dataclass(frozen=True)
class CardView:
    """The card on show. `locked` says where to edit it, if not here."""

    id: str
    index: int
    locked: str
    is_finished: bool
    is_in_a_workbook: bool
    takes_a_picture: bool
    count: int
    # Blank if it has no number of copies.
    count_key: str
    fields: list[Field]
    picture: Picture | None
    boxes: list[Handle]
    why_fixed: str
    notes: list[str]


@dataclass(frozen=True)
class LookView:
    """A deck's settings, and the choices for them. `colours` has a name, a label and a code for each."""

    design: str
    # None if it cannot have one.
    back: str | None
    size: str
    sizes: dict[str, str]
    columns: list[Column]
    colours: list[tuple[str, str, str]]
    typefaces: dict[str, str]
    fonts: list[str]
    symbols: dict[str, str]
    designs: list[str] = field(default_factory=list)


@dataclass
class StudioView:
    """All that the studio's rooms show. `cards` has each card's id, name, copies and number of letters."""

    version: str = ""
    title: str = ""
    components: dict[str, str] = field(default_factory=dict)
    decks: dict[str, str] = field(default_factory=dict)
    deck: str = ""
    cards: list[tuple[str, str, int, int]] = field(default_factory=list)
    # The cells of them all, so that the form can turn to another at once; and what one of them is called.
    cells: list[dict[str, str]] = field(default_factory=list)
    noun: str = "card"
    # The choices about paper that an option or the kit has made.
    paper_choices: dict[str, str | float] = field(default_factory=dict)
    players: PlayersView | None = None
    pieces: list[PieceView] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    card: CardView | None = None
    look: LookView | None = None
    questions: list[Question] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)


class Wanted(BaseModel):
    """What the page looks at. The card is the one with that id, or else with that name, or else the nearest."""

    room: Literal["all", "cards", "design", "pieces", "print"] = "cards"
    deck: str = ""
    card: str = ""
    name: str = ""
    index: int = 0
    side: Side = "front"


def studio_view(file: Path, options: Options, wanted: Wanted) -> StudioView:
    view, problems, of_the_card = StudioView(), list[Problem](), list[Problem]()
    try:
        opened = open_kit(file, options)
        view.version, view.title = opened.version, opened.kit.title
        view.components = {name: part.title for name, part in opened.kit.parts.items()}
        chosen = options.following(opened.kit.print)
        view.paper_choices = {name: value for name, value in chosen.choices.items() if name not in chosen.undecided}
        view.decks = {part.name: part.title for part in opened.decks if part.rows_and_panels}
        problems += [problem for problem in opened.problems if problem.severity == "error" and not problem.answers]
        first_deck = next((part.name for part in opened.decks if isinstance(part.spec, Deck) and part.rows), "")
        is_known = wanted.deck in (*view.decks, *opened.kit.broken)
        view.deck = wanted.deck if is_known else first_deck or next(iter(view.decks), "")
        if wanted.room == "pieces":
            view.pieces, view.left_out = pieces_of(opened), opened.kit_file().get_own_list(None, "omit")
        elif wanted.room == "print":
            view.players = players_of(opened)
        elif wanted.room != "all" and view.deck in view.decks:
            with (found := Problems()).collecting():
                of_the_card = _add_deck(view, opened, wanted)
            problems += [*of_the_card, *found]
        view.questions = questions_about(opened, view.deck, of_the_card)
    except InputError as error:
        problems += error.problems
    view.problems = remarks_on(problem for problem in problems if not (view.questions and problem.code in LOST_CODES))
    return view


def _add_deck(view: StudioView, opened: OpenKit, wanted: Wanted) -> list[Problem]:
    """Returns the problems of the card on show."""
    part, spec = opened.deck(view.deck)
    cards, is_designing = opened.cards(part), wanted.room == "design"
    ids, rows = list(cards), list(cards.values())
    view.cards = [
        (
            card,
            (PANELS.get(row.panel) or row.panel.capitalize() or row.name)[:80],
            row.count,
            sum(map(len, texts_in(row.fields))),
        )
        for card, row in cards.items()
    ]
    view.noun, view.cells = noun_for(spec), [] if is_designing else opened.cells(part)
    named = (at for at, row in enumerate(rows) if wanted.name and row.name == wanted.name)
    index = ids.index(wanted.card) if wanted.card in cards else next(named, max(0, min(wanted.index, len(rows) - 1)))
    row, bleed = rows[index], SHOWN_BLEED if is_designing else 0
    picture, problems, notes = picture_of(opened, part, row, is_back=wanted.side == "back", bleed=bleed)
    face = DesignedFace(opened, part, row, wanted.side) if picture and is_designing else None
    use, locked = column_use(opened, part), why_locked(opened, spec, row)
    view.card = CardView(
        id=ids[index],
        index=index,
        locked=locked,
        is_finished=is_finished(row),
        is_in_a_workbook=bool(locked) and can_be_made_editable(opened, part.name),
        takes_a_picture=use.has_a_picture or (not locked and "art" in row.fields),
        count=row.count,
        count_key=count_key(row) if isinstance(spec, Pieces) and not row.panel else "",
        fields=[] if row.panel or is_finished(row) else _fields(opened, part, row),
        picture=picture,
        boxes=face.handles if face else [],
        why_fixed=face.why_fixed if face else "This side cannot be drawn, so it has no parts to move.",
        notes=notes_for_the_page(notes) + ["The whole board is under Overview."] * isinstance(spec, Board),
    )
    if is_designing:
        if (key := ("look", part.name, opened.version)) not in opened.known:
            opened.known[key] = _look(opened, part, spec)
        designs = [] if is_finished(row) else [*ready_for(spec), *own_designs(opened)]
        view.look = replace(opened.known[key], designs=designs)
    return problems


def new_card(file: Path, options: Options, deck: str, name: str) -> dict[str, object] | None:
    """The id and the cells of a card that has just been added."""
    opened = open_kit(file, options)
    cards = opened.cards(opened.kit.parts[deck]).items() if deck in opened.kit.parts else ()
    for card, row in cards:
        if row.name == name:
            return {"id": card, "cells": cells_of(row) | {count_key(row): str(row.count)}}
    return None


def _fields(opened: OpenKit, part: Part, row: Row) -> list[Field]:
    longest: dict[str, int] = {}
    for key, value in (pair for row in part.rows for pair in row.fields.items()):
        longest[key] = max(longest.get(key, 0), len(value) + 40 * ("\n" in value))
    fields, slots = [], slots_of(opened, part)
    heading = field_name(getattr(part.spec, "headings", None) or "")
    for key in (key for key in longest if key not in COUNT_FIELDS):
        value = row.fields.get(key, Text("", row.place))
        is_long = longest[key] > 36 or any(key in (slots.sources(slot) or ()) for slot in ("text", "flavour"))
        locked = "" if isinstance(value, Text) else "This is a list, so change it in a text editor."
        if key == heading:
            locked = "This is the heading that the card stands under in its list."
        fields.append(Field(key, label_for(key) or key, as_typed(value), is_long, locked))
    return fields


def _look(opened: OpenKit, part: Part, spec: Designed) -> LookView:
    kit, builder = opened.kit, opened.builder(part, Problems())
    designed = DesignedDeck(kit, part, builder.vocabulary, builder.fonts, Problems(), low_ink=False)
    types = {kind_of(typed): typed for row in part.rows if (typed := designed.cards.type_of(row))}
    usual = designed.cards.colours.palette("")
    colours = [
        (kind, typed, designed.cards.colours.palette(typed).main) for kind, typed in list(types.items())[:MOST_TYPES]
    ]
    colours = colours or [("main", "Cards", usual.main)]
    colours += [("back", "Backs", designed.look_of_backs()["main"]), ("paper", "Paper", usual.paper)]
    chosen = [typefaces for typefaces in (spec.typefaces, kit.typefaces) if typefaces]
    size = spec.size.upright() if isinstance(spec, Deck) else None
    has_a_design = column_use(opened, part).has_a_design
    has_columns = has_a_design and not part.rows_and_panels[0].panel
    return LookView(
        design=spec.design if isinstance(spec.design, Text) else "",
        back=", ".join(texts_in(spec.back or Text("", spec.place))) if isinstance(spec, Pieces) else None,
        size=next((name for name, dimensions in CARD_SIZES.items() if dimensions == size), str(size or "")),
        sizes={name: str(dimensions) for name, dimensions in CARD_SIZES.items()} if size else {},
        columns=columns_of(opened, part, spec) if isinstance(spec, Pieces) and has_columns else [],
        colours=[*colours, ("accent", "Trimmings", usual.accent)] if has_a_design else [],
        typefaces={
            role: next(filter(None, (getattr(choice, role) for choice in chosen)), "")
            for role in ("title", "text")
            if has_a_design
        },
        fonts=sorted({*FAMILIES, *THEME_FAMILIES, *(font.family for font in builder.fonts)}),
        symbols=dict(kit.symbols.items()),
    )


def icons_for(words: str) -> dict[str, str]:
    """The path data of the icons that suit these words, by name."""
    wanted = words.strip().lower().replace(" ", "-")
    every = [*icons.icon_names(), *map(icons.name_of_game_icon, game_icons.names())]
    named = sorted((name for name in every if wanted in name), key=lambda name: (len(name), name))
    usual = word_table("art/subjects.yaml")["usual_icons"].split()
    apt = (subjects.Chooser(code).suggestions(Described(words)) for code in language_codes())
    found = [*named[:1], *next(filter(None, apt), ()), *named] if wanted else usual
    return {name: icons.path_data(name) for name in list(dict.fromkeys(found))[:MOST_ICONS]}
