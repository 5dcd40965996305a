"""`kitgen new campaign` and `kitgen new session`. Neither ever overwrites a file."""

import json
import re
from pathlib import Path
from typing import Any

import jinja2

from kitgen.api.replays import replayed
from kitgen.api.results import PathLike, Result, Written
from kitgen.journal.campaigns import TYPED, session_files
from kitgen.journal.editions import Edition
from kitgen.kit.bundled import TEMPLATES
from kitgen.press.output import write_new
from kitgen.reading.problems import Place, Problems, refusal
from kitgen.reading.text import title_from


def render_starter(name: str, **context: Any) -> bytes:
    loader = jinja2.FileSystemLoader(TEMPLATES)
    jinja = jinja2.Environment(
        loader=loader, undefined=jinja2.StrictUndefined, trim_blocks=True, keep_trailing_newline=True
    )
    if name.endswith(".j2.j2"):
        # A template that writes a template leaves the usual marks to that one.
        jinja.block_start_string, jinja.block_end_string = "<%", "%>"
        jinja.variable_start_string, jinja.variable_end_string = "<<", ">>"
        jinja.comment_start_string, jinja.comment_end_string = "<#", "#>"
    # A name must not close the comment that it is quoted in.
    jinja.finalize = lambda value: re.sub(r"-{2,}(?=>)|(?<=<!)--", "–", str(value))
    jinja.filters["tojson"] = lambda text: json.dumps(text, ensure_ascii=False)
    return jinja.get_template(name).render(context).encode()


def title_of(folder: Path) -> str:
    return title_from(folder.resolve().name)


def new_campaign(folder: PathLike, game: str) -> Result:
    path = Path(folder)
    if path.is_dir() and (earlier := session_files(path)):
        raise refusal(
            Place(earlier[0]), f"there is a campaign here already; add to it with: kitgen new session {folder}"
        )
    file = path / "session-01.md"
    write_new({file: render_starter(f"{game}/first-session.md.j2", campaign=title_of(path))})
    return Result((Written(file, contents="the first session"),))


def new_session(given: PathLike, kit: PathLike | None = None) -> Result:
    """The file after the campaign's last, with where things stand as comments."""
    path, problems = Path(given), Problems()
    is_file = path.suffix.lower() in TYPED and not path.is_dir()
    folder = path.parent if is_file else path
    if not folder.is_dir():
        raise refusal(Place(folder), f"there is no such folder; start one with: kitgen new campaign {folder}")
    campaign, table = replayed(folder, Edition(), problems, kit=kit)
    number = campaign.sessions[-1].number + 1
    file = path if is_file else folder / f"session-{number:02}.md"
    if not file.name.lower().startswith("session-"):
        raise ValueError(f'a session\'s file name starts with "session-", as in session-{number:02}.md')
    text = render_starter(
        f"{campaign.game}/next-session.md.j2", campaign=campaign.title, number=number, state=table.view(Edition())
    )
    write_new({file: text})
    return Result((Written(file, contents=f"session {number}"),), tuple(problems))
