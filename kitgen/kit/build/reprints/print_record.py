"""What a build does with the record of what was printed: the choices that it takes, and what a reprint holds."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from kitgen.base.editing.history import on_disk
from kitgen.base.editing.text_files import Change
from kitgen.base.problems import Place, refusal
from kitgen.kit.build.choices.options import Options
from kitgen.kit.build.choices.selection import Selection
from kitgen.kit.build.components.piece_sheets import Lot, printouts_of
from kitgen.kit.build.plan import Cut, Plan, Printout
from kitgen.kit.build.reprints import changed_cards
from kitgen.kit.build.reprints.record_files import Printing, RecordFile
from kitgen.kit.build.shared_sheets import shared
from kitgen.kit.model import printed_look
from kitgen.kit.model.chosen_pictures import can_keep_choices
from kitgen.kit.model.components import PrintChoices
from kitgen.kit.model.kits import Kit
from kitgen.kit.model.translating import language_key
from kitgen.render.layout.faces import Drawn, Face

CHANGED, PICKED = "-changed", "-picked"


def language_to_print(file: RecordFile | None, asked: str, wanted: Selection) -> str:
    """The language that was asked for. Without one, a reprint of a kit that was only printed translated is too."""
    if asked or not (file and wanted.is_reprint and file.printings) or file.printing_in(""):
        return asked
    first, *others = file.printings
    if others:
        message = f"this kit was printed in {', '.join(file.printings)}; say which is meant, as with --lang {first}"
        raise refusal(Place(file.path), "ambiguous-name", message)
    return first


class PrintRecord:
    """What has been printed of one kit, as one build sees it. A plain build has no `file`, since it reads none.

    It gathers `notes` for the user, and earlier reprints that are `outdated`.
    """

    def __init__(self, kit: Kit, file: RecordFile | None, folder: Path, options: Options, wanted: Selection) -> None:
        self.kit, self.folder, self.wanted, self._file, self._options = kit, folder, wanted, file, options
        self.notes: list[str] = []
        self.outdated: list[Path] = []
        self._lang = "" if language_key(kit.lang) == language_key(kit.own_lang) else language_key(kit.lang)
        printing = file.printing_in(self._lang) if file else None
        if file and wanted.changed and printing is None:
            language = f" in {self._lang}" if self._lang else ""
            message = f"nothing of this kit is recorded as printed{language}, so what has changed cannot be told"
            advice = "build it without --changed, and add --printed to the build that you print"
            raise refusal(Place(file.path), "not-printed", f"{message}; {advice}")
        self._printed = printing or Printing({}, {})
        self._has_pulls = False

    def options_for(self, component: str) -> Options:
        """What was asked for comes first; then, for a reprint, how it was printed; and then the kit's own choices."""
        return self._options.following(self._as_printed(component)).following(self.kit.print)

    def _as_printed(self, component: str) -> PrintChoices:
        """A component that is new goes with the first that was printed."""
        recorded = self._printed.choices if self.wanted.is_reprint else {}
        return recorded.get(component) or next(iter(recorded.values()), PrintChoices())

    def reprint(self, plans: Sequence[Plan], drawn: Mapping[Face, Drawn]) -> list[Printout]:
        """Print just the pieces that were picked, or that have changed, and note what is to be pulled."""
        lots, ending = (
            [lot for plan in plans if (lot := self._to_reprint(plan, drawn))],
            CHANGED if self.wanted.changed else PICKED,
        )
        printouts = [
            printout for lot in shared(lots) for printout in printouts_of(lot, f"{lot.builder.part.name}{ending}")
        ]
        # A component that shares another's file now may have had its own before.
        self.outdated += [
            self.folder / f"{lot.builder.part.name}{ending}{side}.pdf" for lot in lots for side in ("", "-backs")
        ]
        if self.wanted.changed:
            for name in self._deleted(plans):
                self._changes(name, (), drawn)
            if (printouts or self._has_pulls) and not (self.wanted.printed or self._options.draft):
                done = "printed" if printouts else "pulled"
                self.notes.append(f"Once you have {done} these, say so: add --printed to the same command.")
        return printouts

    def _to_reprint(self, plan: Plan, drawn: Mapping[Face, Drawn]) -> Lot | None:
        if self.wanted.cards:
            cuts = changed_cards.picked(plan.cuts, self.wanted.cards, set())
        else:
            cuts = self._changes(plan.name, plan.cuts, drawn)
        if not (cuts and plan.lot):
            return None
        self._note_choices(plan.name)
        return plan.lot(cuts, drawn)

    def _note_choices(self, component: str) -> None:
        """Say where the record has made a reprint differ from a plain build."""
        plain = self._options.following(self.kit.print).choices
        taken = [
            f"{name} {value}" for name, value in self.options_for(component).choices.items() if value != plain[name]
        ]
        if self._lang and not self._options.lang:
            taken.append(f"lang {self._lang}")
        if taken:
            self.notes.append(f"To match what you printed, {component} has: {', '.join(taken)}.")

    def _changes(self, name: str, cuts: Sequence[Cut], drawn: Mapping[Face, Drawn]) -> list[Cut]:
        """Which of a component's pieces are to be printed. Those to pull are noted."""
        to_print, pulls = changed_cards.changes(cuts, self._printed.components.get(name, ()), drawn)
        # A name from the record is only text, so it is matched against the folder's files and never joined to a path.
        earlier = {f"{name}{CHANGED}{end}.pdf" for end in ("", "-backs")}
        self.outdated += [path for path in sorted(self.folder.glob("*.pdf")) if path.name in earlier]
        if pulls:
            self._has_pulls = True
            self.notes += [f"Pull from {name}:", *(f"  {pull}" for pull in pulls)]
        elif not to_print:
            self.notes.append(f"Nothing in {name} has changed.")
        return to_print

    def _deleted(self, plans: Sequence[Plan]) -> list[str]:
        """The components that were printed and are gone from the kit. A build of only some says nothing of the rest."""
        if self.wanted.only:
            return []
        planned = {plan.name for plan in plans}
        return [name for name in self._printed.components if name not in planned]

    def brought_up_to_date(self, plans: Sequence[Plan], drawn: Mapping[Face, Drawn]) -> list[Change]:
        """What is to be written, if the user has said that these were printed."""
        earlier = self._printed
        if not (self._file and self.wanted.printed and (earlier.components or any(plan.cuts for plan in plans))):
            return []
        now = earlier.components | {plan.name: changed_cards.printed(plan.cuts, drawn) for plan in plans}
        deleted = self._deleted(plans)
        components = {name: rows for name, rows in now.items() if rows and name not in deleted}
        choices = earlier.choices | {plan.name: self._choices_of(plan.name) for plan in plans}
        kept = {name: choices[name] for name in components if name in choices}
        return [*self._file.changes_for(self._lang, Printing(components, kept)), *self._with_looks_of(plans)]

    def _with_looks_of(self, plans: Sequence[Plan]) -> list[Change]:
        looks = {self.kit.look_name(plan.name): plan.look() for plan in plans if plan.look}
        if not (looks and can_keep_choices(self.kit.folder)):
            return []
        path = printed_look.look_path(self.kit.file)
        return [Change(path, on_disk(path), printed_look.as_bytes({**self.kit.printed_looks, **looks}))]

    def _choices_of(self, component: str) -> PrintChoices:
        options = self.options_for(component)
        return PrintChoices.model_construct(**{name: getattr(options, name) for name in PrintChoices.model_fields})
