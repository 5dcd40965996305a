"""`kitgen new campaign` and `kitgen new session`. Neither ever overwrites a file."""

from pathlib import Path

from kitgen.base.bundled import TEMPLATES, WRITE_UP_TEMPLATES
from kitgen.base.output.atomic_writes import write_new
from kitgen.base.problems import Place, Problems, refusal
from kitgen.base.results import PathLike, Result, Written
from kitgen.campaign.model.editions import Edition
from kitgen.campaign.pipeline import Request, replay_log
from kitgen.campaign.read.file_kinds import TYPED, session_files
from kitgen.render.templating.new_files import render_starter, title_of


def _starter(game: str, name: str) -> str:
    """The game's own starter, or else the shared one."""
    return f"{game if (TEMPLATES / game / name).is_file() else WRITE_UP_TEMPLATES.name}/{name}"


def new_campaign(folder: PathLike, game: str) -> Result:
    """Start a campaign's folder, with a first session to type over."""
    path = Path(folder)
    earlier = session_files(path) if path.is_dir() else []
    if earlier:
        raise refusal(
            Place(earlier[0]),
            "would-overwrite",
            f"there is a campaign here already; add to it with: kitgen new session {folder}",
        )
    file = path / "session-01.md"
    write_new({file: render_starter(_starter(game, "first-session.md.j2"), game=game, campaign=title_of(path))})
    return Result((Written(file, contents="the first session"),))


def new_session(given: PathLike, kit: PathLike | None = None) -> Result:
    """Write the session after a campaign's last, with where things stand as comments."""
    path, problems = Path(given), Problems()
    is_file = path.suffix.lower() in TYPED and not path.is_dir()
    folder = path.parent if is_file else path
    if not folder.is_dir():
        raise refusal(
            Place(folder), "missing-file", f"there is no such folder; start one with: kitgen new campaign {folder}"
        )
    played = replay_log(folder, Request(Edition(), kit), problems)
    campaign, table = played.campaign, played.table
    number = campaign.sessions[-1].number + 1
    file = path if is_file else folder / f"session-{number:02}.md"
    if not file.name.lower().startswith("session-"):
        raise ValueError(f'a session\'s file name starts with "session-", as in session-{number:02}.md')
    text = render_starter(
        _starter(campaign.game, "next-session.md.j2"),
        game=campaign.game,
        campaign=campaign.title,
        number=number,
        state=table.seen_by(Edition()),
    )
    write_new({file: text})
    return Result((Written(file, contents=f"session {number}"),), tuple(problems))
