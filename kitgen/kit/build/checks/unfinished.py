"""What is only a warning while a kit is being written, and an error once it is to be printed or sent off."""

from collections.abc import Collection

from kitgen.base.problems import Problems
from kitgen.kit.model.kits import Kit
from kitgen.kit.model.lists.rows import Row


def refuse_untranslated(kits: Collection[Kit], printed: Collection[Row], problems: Problems) -> None:
    """A player cannot read a card that is left in another language. Rows that are not printed stop nothing."""
    listed = {row.place for kit in kits for part in kit.parts.values() for row in part.rows}
    left_out = listed - {row.place for row in printed if row.count}
    problems.make_errors(lambda warning: warning.code == "untranslated" and warning.place not in left_out)


def refuse_missing_pictures(problems: Problems) -> None:
    """A placeholder will do at home, but not in what a shop or a service is paid to print."""
    problems.make_errors(lambda warning: warning.code in ("missing-file", "network-address"))
