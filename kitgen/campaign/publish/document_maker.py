"""Render documents into the bytes of their files, in every format. The game says which documents there are."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from markupsafe import Markup, escape

from kitgen.base.geometry.sizes import Size
from kitgen.base.problems import InputError, Place, Problems
from kitgen.base.processes.sharing import Chores
from kitgen.base.reading.paths import locate
from kitgen.base.reading.values import Text
from kitgen.base.words import Words
from kitgen.campaign.model.editions import Edition, player_key
from kitgen.campaign.publish import attached_files, prose
from kitgen.campaign.publish.documents import AttachedFile, Book, Document
from kitgen.campaign.publish.pictures import PictureAddresses, PictureStore
from kitgen.campaign.publish.posting import as_chat, as_xml, share_file
from kitgen.campaign.publish.secret_gate import Gate
from kitgen.campaign.publish.summary_pictures import summary_pictures
from kitgen.campaign.read.campaign import Campaign
from kitgen.kit.build import stages
from kitgen.kit.build.choices.options import Options
from kitgen.kit.build.face_builder import FaceBuilder
from kitgen.kit.build.plan import Subject
from kitgen.kit.build.text_slots import text_slots
from kitgen.kit.model.components import Component
from kitgen.kit.model.kits import Kit, Part
from kitgen.render.fonts.bundled import THEME_FAMILIES, cuts_of, font_file
from kitgen.render.fonts.emoji import EMOJI
from kitgen.render.layout.batches import Typesetter
from kitgen.render.layout.engine.log_capture import describe
from kitgen.render.layout.faces import Drawn, Face, Fault
from kitgen.render.press.binding import Section, bind, bind_once, starts_of
from kitgen.render.press.raster import png_pages
from kitgen.render.press.slots import Slot
from kitgen.render.press.tiles import on_paper

# A template puts this between whole pages. The pieces are laid out in parallel, and a repeated one only once.
APART = Markup("<!--apart-->")
OWN_STYLES = "custom.css"
SNAPSHOT_PIXELS_PER_MM = 6
# These look for slips in a design, and take long on a book.
_UNCHECKED = ("hidden-text", "low-contrast", "printed-markup", "stretched-picture")
_ONLY_WARNINGS = (
    *("missing-letter", "text-does-not-fit", "text-overflow", "small-type", "mirrored-text"),
    *("hidden-picture", "box-overflow", "bad-formula", "bad-encoding"),
)
BANNER = (
    '<p class="spoilers" style="position: sticky; top: 0; z-index: 9; margin: 0; padding: .4em; background: #111; '
    'color: #fff; text-align: center; font-weight: bold">{}</p>'
)


def notice(edition: Edition, words: Words) -> str:
    """The warning on every page of an edition with secrets."""
    if edition.is_public:
        return ""
    return words.say("notices.spoilers" if edition.spoilers else "notices.player", player=edition.player)


def suffix(edition: Edition) -> str:
    """What the name of a folder or file with secrets ends in."""
    if edition.player is not None:
        return f"-as-{player_key(edition.player)}"
    return "-spoilers" if edition.spoilers else ""


@dataclass(frozen=True)
class MadeFile:
    """A finished file, not yet written. Only a PDF has `pages`."""

    data: bytes
    pages: int = 0
    title: str = ""


class DocumentMaker:
    """Makes one edition's documents from their templates. The gate checks every text for secrets."""

    def __init__(
        self,
        campaign: Campaign,
        kit: Kit,
        game: object,
        edition: Edition,
        options: Options,
        problems: Problems,
        *,
        gate: Gate,
        pictures: PictureStore | None = None,
        **context: Any,
    ) -> None:
        self.campaign, self.game, self.edition, self.options, self.problems = campaign, game, edition, options, problems
        self.kit = replace(kit, restyled_in=(campaign.folder / "templates",), also_readable=(campaign.folder,))
        self.context = {"campaign": {"title": campaign.title}, **context}
        self._gate = gate
        self.picture_store = pictures or PictureStore(campaign.vault.folders)
        self._face_builders: dict[tuple[bool, tuple[str, ...]], FaceBuilder] = {}
        self._templates: dict[str, Path] = {}
        self._fonts: dict[str, Path] = {}
        # Kept apart from what layout finds, so that their order does not depend on which process is the quicker.
        self._in_templates = Problems()
        self._is_cached = False

    def _template(self, name: str) -> Path:
        if name not in self._templates:
            self._templates[name] = self.kit.template(Text(name, Place(self.kit.template_folders[0] / "-")))
        return self._templates[name]

    def _face_builder(self, document: Document) -> FaceBuilder:
        is_markdown = document.file.endswith(".md")
        key = is_markdown, tuple(document.styles)
        if key not in self._face_builders:
            own = [path] if (path := self.campaign.folder / "templates" / OWN_STYLES).is_file() else []
            names = (*(style.name for style in self.kit.styles), *document.styles, *(style.name for style in own))
            part = Part(Text(document.file, document.place), Component(kind="log"), tuple(map(self._template, names)))
            finalize = prose.plain_markdown if is_markdown else None
            self._face_builders[key] = FaceBuilder(
                self.kit, part, self.game, self.options, self._in_templates, finalize, is_cached=self._is_cached
            )
        return self._face_builders[key]

    def _context(self, document: Document, builder: FaceBuilder) -> dict[str, Any]:
        medium = document.file.rpartition(".")[2].replace("png", "pdf")
        root = "../" * document.file.count("/")
        links = document.context.get("links", {}) if medium == "html" else {}
        as_prose = prose.as_markdown if medium == "md" else partial(prose.as_html, links=links, root=root)
        base_url = self.campaign.settings.base_url
        pictures = PictureAddresses(self.picture_store, builder, medium, root, base_url)

        def snapshot(template: str, width: float, height: float, **more: Any) -> str:
            """The address of a PNG of another template."""
            shown = replace(document, file="snapshot.pdf", template=template, context=more)
            file = self.picture_store.snapshot(
                self._text(shown), width, height, self._face_builder(shown), document.place
            )
            return pictures.beside(file)

        def font(family: str, cut: str = "Regular") -> str:
            path = font_file(family, cut)
            file = f"fonts/{path.name.replace('[wght]', '')}"
            self._fonts[file] = path
            return file

        return {
            **self.context,
            **document.context,
            "medium": medium,
            "apart": APART,
            "title": document.title,
            "file": document.file,
            "root": root,
            "base_url": base_url,
            "stylesheet": Markup("\n".join(style.text for style in builder.styles[1:]).replace("</", "<\\/")),
            "prose": as_prose,
            "inline": partial(as_prose, inline=True),
            "plain": prose.plain_words,
            "in_words": self.kit.words.day,
            "illustration": pictures.illustration,
            "whole_page": pictures.whole_page,
            "photo": pictures.photo,
            "share_file": share_file,
            "cuts_of": lambda family: [
                (cut, cut_font.weight, cut_font.italic) for cut, cut_font in cuts_of(family).items()
            ],
            "font": font,
            "amended": lambda item, **more: SimpleNamespace(**vars(item) | more),
            "snapshot": snapshot,
        }

    def _text(self, document: Document, **more: Any) -> str:
        builder = self._face_builder(document)
        context = self._context(document, builder) | more | {"size": document.size or self.options.paper.size}
        context |= {name: work_out() for name, work_out in document.lazy_context.items()}
        text = prose.curled(builder.render(self._template(document.template), context, document.file))
        # Every file's words, on paper or not, are made here.
        self._gate.check(f"{document.file} {document.title}", text)
        return text

    def _faces(self, document: Document, **more: Any) -> list[Face]:
        """A face for each piece that the template has set `apart`, unless it is blank."""
        builder = self._face_builder(document)
        size, is_a_picture = document.size or self.options.paper.size, document.file.endswith(".png")
        frame = builder.frame(self._template(document.template), size, flowing=not is_a_picture)
        families = [family for family in document.fonts if family in THEME_FAMILIES]
        fonts = [font for family in families for font in cuts_of(family).values()]
        pieces = [piece for piece in self._text(document, **more).split(APART) if piece.strip()]
        frame = replace(frame, fonts=(*frame.fonts, *fonts), notes_text=bool(document.size), allowed=_UNCHECKED)
        return [Face(piece, frame) for piece in pieces or [""]]

    def _page(self, document: Document) -> bytes:
        """A file that needs no layout: a web page, Markdown, a recap or the feed."""
        text, warning = self._text(document), notice(self.edition, self.kit.words)
        if document.file.endswith(".txt"):
            return as_chat(f"{escape(warning)}\n{text}").encode()
        if document.file.endswith(".xml"):
            return as_xml(text).encode()
        if document.file.endswith(".md"):
            text = re.sub(r"\n{3,}", "\n\n", text).strip() + "\n"
            return (f"**{prose.plain_markdown(warning)}**\n\n{text}" if warning else text).encode()
        if warning:
            body = re.search(r"<body[^>]*>|\Z", text)
            assert body
            text = text[: body.end()] + BANNER.format(escape(warning)) + text[body.end() :]
        return text.encode()

    def _faces_of(
        self, documents: Iterable[Document], typesetter: Typesetter, newest: Document | None = None
    ) -> list[tuple[Document, list[Face]]]:
        """The faces of each document. If any template fails, they are all reported.

        The `newest` is the likeliest to be missing from the cache, so it is drawn into that meanwhile.
        """
        faces = []

        def render(document: Document) -> None:
            with self.problems.collecting():
                faces.append((document, self._faces(document)))

        chores = Chores(partial(render, document) for document in documents)
        if newest and typesetter.cache and typesetter.jobs > 1:
            with suppress(InputError):
                replace(typesetter, progress=None, chores=chores).draw(self._faces(newest))
        for chore in chores:
            chore()
        self.problems.stop_if_failed()
        return faces

    def _lay_out(self, faces: Sequence[tuple[Document, list[Face]]], typesetter: Typesetter) -> dict[str, list[Drawn]]:
        """The pieces of each document, by its file."""
        subjects: dict[Face, Subject] = {}
        for document, own in faces:
            for face in own:
                subjects.setdefault(face, Subject(document.file, document.place))
        drawn = self._checked(subjects, typesetter)
        return {document.file: [drawn[face] for face in own] for document, own in faces}

    def _checked(self, subjects: Mapping[Face, Subject], typesetter: Typesetter) -> dict[Face, Drawn]:
        drawn = stages.lay_out(subjects, self.problems, typesetter, self._as_a_warning)
        self.problems.stop_if_failed()
        return drawn

    def _as_a_warning(self, fault: Fault) -> Fault:
        """Turn a fault that should not stop a write-up, such as a missing letter, into a warning."""
        if fault.code == "missing-letter":
            for event in (event for session in self.campaign.sessions for event in session.events):
                if fault.glyph in (text := " ".join(event.texts)):
                    lines = event.lines[text.count("\n", 0, text.find(fault.glyph)) :]
                    place = Place(event.place.file, lines[0]) if lines else event.place
                    message = f"no font has {describe(fault.glyph)}, so it is an empty box in the PDFs"
                    return replace(fault, severity="warning", message=message, place=place)
        return replace(fault, severity="warning") if fault.code in _ONLY_WARNINGS else fault

    def _bound(self, title: str, documents: Iterable[tuple[Document, Drawn]], binder: Callable[..., bytes]) -> MadeFile:
        running_title = EMOJI.sub("", self.campaign.title).strip()
        sections = [Section(drawn, running_title if document.is_numbered else None) for document, drawn in documents]
        pdf = binder(sections, self.options.paper.size, title, self.kit.words, notice(self.edition, self.kit.words))
        last = starts_of([section.drawn for section in sections])[-1]
        return MadeFile(pdf, last.page + len(sections[-1].drawn.pages), title)

    def _tiled(self, title: str, drawn: Drawn, size: Size) -> MadeFile:
        title = " · ".join(filter(None, (notice(self.edition, self.kit.words), title)))
        text = text_slots(drawn, Slot(0, 0, size))
        pdf, pages, _ = on_paper(drawn, size, self.options.paper.size, title, self.kit.words, text)
        return MadeFile(pdf, pages, title)

    def publish(self, wanted: Sequence[Document | Book | AttachedFile], typesetter: Typesetter) -> dict[str, MadeFile]:
        """The files of these documents by their names, with the pictures and fonts that they use.

        The files that need no layout are made while the others are being laid out.
        """
        self._is_cached = typesetter.cache
        made = {file.file: self._attached(file) for file in wanted if isinstance(file, AttachedFile)}
        documents = [document for document in wanted if isinstance(document, Document)]
        books = [book for book in wanted if isinstance(book, Book)]

        def make_page(document: Document) -> None:
            with self._in_templates.collecting():
                made[document.file] = MadeFile(self._page(document), title=document.title)

        chores = Chores(partial(make_page, document) for document in documents if not document.needs_layout)
        with self.problems.collecting():
            to_lay_out = [document for document in documents if document.needs_layout]
            made |= self._laid_out(to_lay_out, books, replace(typesetter, chores=chores))
        for chore in chores:
            chore()
        self.problems.take(self._in_templates)
        self.problems.stop_if_failed()
        made |= self._supporting_files(typesetter)
        return dict(sorted(made.items()))

    def _laid_out(
        self, documents: Sequence[Document], books: Sequence[Book], typesetter: Typesetter
    ) -> dict[str, MadeFile]:
        """The PDFs, and the pictures that are made from pages."""
        pdfs = [document for document in documents if document.file.endswith(".pdf")]
        previews = self._faces_of([document for document in documents if document.file.endswith(".png")], typesetter)
        last_sessions = [book.sessions[-1].file for book in books if book.sessions]
        newest = next((document for document in pdfs if document.file in last_sessions), None)
        # The faces are not kept, since their HTML holds every picture.
        drawn = self._lay_out(self._faces_of(pdfs, typesetter, newest), typesetter)
        made = self._pictures({document.file: faces[0] for document, faces in previews}, typesetter)
        # Binding a book takes the most memory, so it comes before the other files are held.
        for book in books:
            pieces = [(session, piece) for session in book.sessions for piece in drawn[session.file]]
            made[book.file] = self._book(book, pieces, typesetter)
        for document in pdfs:
            if document.size:
                made[document.file] = self._tiled(document.title, drawn[document.file][0], document.size)
            elif not document.is_bound_in:
                files = filter(None, (document.file, document.followed_by))
                pieces = [(document, piece) for file in files for piece in drawn[file]]
                made[document.file] = self._bound(document.title, pieces, bind_once if typesetter.cache else bind)
        first_pages = {
            document.first_page_as: (made[document.file].data, _depth_of(drawn[document.file][0]))
            for document in documents
            if document.first_page_as
        }
        made |= {
            file: MadeFile(data) for file, data in summary_pictures(first_pages, is_cached=typesetter.cache).items()
        }
        return made

    def _supporting_files(self, typesetter: Typesetter) -> dict[str, MadeFile]:
        """The pictures and fonts that the documents have asked for."""
        snapshots = dict(sorted(self.picture_store.snapshots.items()))
        drawn = self._checked(dict(snapshots.values()), replace(typesetter, progress=None))
        pictures = png_pages([drawn[face] for face, _ in snapshots.values()], SNAPSHOT_PIXELS_PER_MM)
        fonts = {file: path.read_bytes() for file, path in self._fonts.items()}
        extras = dict(zip(snapshots, pictures, strict=True)) | self.picture_store.files | fonts
        return {file: MadeFile(data) for file, data in extras.items()}

    def _attached(self, attached: AttachedFile) -> MadeFile:
        path = locate(attached.source, [self.campaign.folder])
        self.picture_store.sources.add(path)
        data, words = attached_files.prepared(path, attached.page)
        self._gate.check(attached.file, words)
        return MadeFile(data)

    def _pictures(self, faces: Mapping[str, Face], typesetter: Typesetter) -> dict[str, MadeFile]:
        """Pictures for link previews. No one prints them, so they are not checked."""
        drawn = replace(typesetter, progress=None).draw(faces.values())
        whole = {file: drawn[face] for file, face in faces.items() if drawn[face].pdf and drawn[face].pages}
        if lacking := sorted(faces.keys() - whole.keys()):
            self.problems.note(None, f"{', '.join(lacking)} could not be drawn, so a link preview has no picture.")
        pictures = png_pages(list(whole.values()), SNAPSHOT_PIXELS_PER_MM)
        return {file: MadeFile(picture) for file, picture in zip(whole, pictures, strict=True)}

    def _book(self, book: Book, sessions: Sequence[tuple[Document, Drawn]], typesetter: Typesetter) -> MadeFile:
        """Bind the sessions, which are laid out already, between a front and a back.

        The first session starts on page 1, so the length of the contents does not change their page numbers.
        """
        quiet, bound = replace(typesetter, progress=None), list(sessions)
        back = self._faces(book.back, page_of=_page_finder(bound))
        drawn = self._lay_out([(book.back, [face for face in back if face.html])], quiet)
        bound += [(book.back, piece) for piece in drawn[book.back.file]]
        front = self._faces(book.front, page_of=_page_finder(bound))
        drawn = self._lay_out([(book.front, front)], quiet)
        pieces = [*((book.front, piece) for piece in drawn[book.front.file]), *bound]
        return self._bound(book.front.title, pieces, partial(bind, gutter=book.gutter))


def _depth_of(drawn: Drawn) -> float | None:
    """How far down its page a document of one page goes."""
    return drawn.extent[1] if len(drawn.pages) == 1 else None


def _page_finder(bound: Sequence[tuple[Document, Drawn]]) -> Callable[..., int]:
    """The `page_of(file, anchor)` of a book's templates."""
    pages: dict[tuple[str, str], int] = {}
    for (document, drawn), start in zip(bound, starts_of([drawn for _, drawn in bound]), strict=True):
        for anchor, index in (("", 0), *drawn.anchors):
            pages.setdefault((document.file, anchor), start.page + index + 1)
    return lambda file, anchor="": pages.get((file, anchor)) or pages[file, ""]
