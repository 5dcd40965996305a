"""A rulebook's colours and typefaces, which are those of the kit's deck unless it has its own."""

from dataclasses import dataclass

from kitgen.base.problems import Problems, refusal, suggestion
from kitgen.base.reading.values import Text, texts_in
from kitgen.kit.build.face_builder import FaceBuilder
from kitgen.kit.designs.decks import USUAL_TYPEFACES, DesignedDeck
from kitgen.kit.designs.emblems import Emblems
from kitgen.kit.designs.palette import NAMES, Colours
from kitgen.kit.designs.typefaces import typeface_called
from kitgen.kit.model.components import Deck, Pieces, Rulebook, Typefaces
from kitgen.kit.model.kits import Part
from kitgen.render.fonts.bundled import THEME_FAMILIES, Font


@dataclass(frozen=True)
class Look:
    """A rulebook's style: its CSS `variables`, the `fonts` to load, and the `emblem` on the cards' backs."""

    variables: str
    main: str
    emblem: str
    fonts: tuple[Font, ...]


def look_of(rulebook: Rulebook, builder: FaceBuilder) -> Look:
    """The rulebook's own choices, or else its deck's, or else the kit's."""
    kit, model = builder.kit, _model(rulebook, builder)
    pieces = model.spec if model and isinstance(model.spec, Pieces) else None
    colours = Colours(rulebook.colours or (pieces and pieces.colours) or kit.colours, [], low_ink=False)
    palette, place = colours.for_backs(""), builder.part.name.place
    variables = {name: palette.code(Text(name, place)) for name in NAMES}
    choices = [rulebook.typefaces, pieces and pieces.typefaces, kit.typefaces, model and _of_design(model, builder)]
    fonts = list(builder.fonts)
    for role, usual in USUAL_TYPEFACES.items():
        name = next(filter(None, (getattr(choice, role) for choice in choices if choice)), Text(usual, place))
        typeface = typeface_called(name, builder.fonts)
        variables[f"{role}-font"] = f"'{typeface.family}'"
        fonts += typeface.cuts if typeface.family in THEME_FAMILIES else ()
    emblem = Emblems(kit, pieces.emblem if pieces else None).of_backs()
    declared = ";".join(f"--{name}:{value}" for name, value in variables.items())
    return Look(declared, palette.main, emblem, tuple(dict.fromkeys(fonts)))


def _model(rulebook: Rulebook, builder: FaceBuilder) -> Part | None:
    """The deck that the rulebook is `like`, or else the first."""
    parts = {name: part for name, part in builder.kit.parts.items() if isinstance(part.spec, Pieces)}
    if not rulebook.like:
        return next((part for part in parts.values() if isinstance(part.spec, Deck)), None)
    if rulebook.like not in parts and rulebook.like not in builder.kit.broken:
        message = f'there is no deck "{rulebook.like}"{suggestion(rulebook.like, parts)}'
        raise refusal(rulebook.like.place, "unknown-component", message)
    return parts.get(rulebook.like)


def _of_design(part: Part, builder: FaceBuilder) -> Typefaces | None:
    assert isinstance(part.spec, Pieces)
    names = texts_in(part.spec.design) if part.spec.design else ()
    name = next((name for name in names if "." not in name or name.lower().endswith((".yaml", ".yml"))), None)
    # What is wrong with the deck is the deck's to report.
    with (unsaid := Problems()).collecting():
        if name:
            deck = DesignedDeck(builder.kit, part, builder.vocabulary, builder.fonts, unsaid, low_ink=False)
            return deck.design(deck.file_of(name)).typefaces
    return None
