"""What a draft, or `allow`, makes of the errors in a rulebook's or a sheet's Markdown."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from kitgen.base.problems import Problems
from kitgen.kit.build.face_builder import FaceBuilder


@contextmanager
def reading_markdown(builder: FaceBuilder) -> Iterator[Problems]:
    """A collection for the block. An error in it stops the component, unless this is a draft or its code is allowed."""
    found = Problems()
    with builder.problems.stopping():
        yield found
        for note in found.notes:
            builder.problems.note(None, note)
        for problem in found:
            is_let_through = builder.options.draft or problem.code in builder.part.spec.allow
            builder.problems.add(replace(problem, severity="warning") if is_let_through else problem)
