"""Printing only some cards: those that have changed since the last print, or those picked by name or field."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from kitgen.base.reading.values import field_name, folded_name
from kitgen.kit.build.plan import Cut
from kitgen.kit.build.reprints.checksums import pixel_checksums, source_checksums
from kitgen.kit.build.reprints.record_files import Printed
from kitgen.render.layout.faces import Drawn, Face


def printed(cuts: Sequence[Cut], drawn: Mapping[Face, Drawn]) -> list[Printed]:
    """The record's entries for these cards as they now are."""
    return list(map(_entry, cuts, source_checksums(cuts), pixel_checksums(cuts, drawn)))


def _entry(cut: Cut, look: str, pixels: str = "") -> Printed:
    name = cut.row.name
    own_id = str(cut.row.fields.get("id", "")) or name
    return Printed.model_construct(id=own_id, name=name, look=look, pixels=pixels, count=cut.count)


def _comparable(
    cuts: Sequence[Cut], before: Sequence[Printed], drawn: Mapping[Face, Drawn]
) -> tuple[list[Printed], list[Printed]]:
    """The cards now and before. Where a card's source has no match on the other side, its pixels are its `look`."""
    looks = source_checksums(cuts)
    matched = set(looks) & {old.look for old in before}
    unmatched = {look: cut for look, cut in zip(looks, cuts, strict=True) if look not in matched}
    pixels = dict(zip(unmatched, pixel_checksums(list(unmatched.values()), drawn), strict=True))
    now = [_entry(cut, pixels.get(look, look)) for cut, look in zip(cuts, looks, strict=True)]
    then = [old if old.look in matched else old.model_copy(update={"look": old.pixels or old.look}) for old in before]
    return now, then


def changes(
    cuts: Sequence[Cut], recorded: Sequence[Printed], drawn: Mapping[Face, Drawn]
) -> tuple[list[Cut], list[str]]:
    """The cards to print, and what to pull from the deck."""
    now, before = _comparable(cuts, recorded, drawn)
    spare: Counter[str] = Counter()
    for old in before:
        spare[old.look] += old.count
    to_print = []
    for cut, card in zip(cuts, now, strict=True):
        kept = min(cut.count, spare[card.look])
        spare[card.look] -= kept
        if kept < cut.count:
            to_print.append(replace(cut, count=cut.count - kept))
    successors = {card.id: card for card in now}
    looks = {card.look for card in now}
    pulls = []
    for old in before:
        if count := min(old.count, spare[old.look]):
            spare[old.look] -= count
            # If the deck still has this look, it just has fewer copies.
            successor = None if old.look in looks else successors.get(old.id)
            pulls.append(f"{count} x {old.name} ({_why_pulled(old, successor)})")
    return to_print, pulls


def _why_pulled(old: Printed, successor: Printed | None) -> str:
    if successor is None:
        return "no longer needed"
    return "altered" if successor.name == old.name else f"now {successor.name}"


def picked(cuts: Sequence[Cut], wanted: Sequence[str], found: set[str]) -> list[Cut]:
    """The cards that were asked for, by name or by field.

    There is one copy for each time a card is named, and every copy for `field=value`. What has matched is added to
    `found`.
    """

    def says(cut: Cut, field: str, value: str) -> bool:
        return folded_name(str(cut.row.fields.get(field_name(field), "\0"))) == folded_name(value)

    chosen = []
    for cut in cuts:
        by_name = [card for card in wanted if folded_name(cut.row.name) == folded_name(card) or says(cut, "id", card)]
        by_field = [card for card in wanted if "=" in card and says(cut, *card.split("=", 1))]
        found.update(by_name, by_field)
        if by_field:
            chosen.append(cut)
        elif by_name:
            chosen.append(replace(cut, count=len(by_name)))
    return chosen
