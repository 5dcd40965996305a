"""The files that a campaign of any game becomes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from kitgen.games.any.chronicle import Chronicle
from kitgen.games.any.gazetteer import by_kind, pages_of
from kitgen.games.any.mapping import Mapper
from kitgen.games.any.view import WorldView
from kitgen.plugins.registry import ANY_GAME
from kitgen.press.seams import poster_size
from kitgen.reading.problems import refusal
from kitgen.write_ups.documents import WriteUps
from kitgen.write_ups.episodes import AttachedFile, Book, Document, Saga
from kitgen.write_ups.posting import share_file

# The families that each theme sets its pages in. The first is for text.
FONTS = {
    "plain": ("Spectral", "DM Serif Display"),
    "fantasy": ("Crimson Text", "Cinzel"),
    "horror": ("Zilla Slab", "IBM Plex Mono", "Kalam"),
    "space": ("Fira Sans", "Chakra Petch"),
}
FOLDER = "world"


class Documents:
    """Iterating gives each session in three formats, the book, the handout, the map and the site."""

    def __init__(self, saga: Saga[WorldView]) -> None:
        self._saga, self._write_ups, settings = saga, WriteUps(saga, Chronicle), saga.settings
        self._sessions = [each for each in self._write_ups.summaries if isinstance(each, Chronicle)]
        self._pages, self._fonts = pages_of(self._sessions), FONTS[settings.theme]
        self._links = {key: f"{FOLDER}/{page.subject.key}.html" for key, page in self._pages.items()}
        self._links |= {f"/{each.number}": f"{each.stem}.html" for each in self._sessions}
        self._links |= {f"/{attached.file}": attached.file for attached in saga.episodes[-1].state.attached}
        self._has_map = bool(saga.episodes[-1].state.connections)
        self._mapper = Mapper(saga, saga.paper, self._fonts[0])
        self._shared = {
            "theme": settings.theme,
            "families": self._fonts,
            "system": settings.game if settings.game and settings.game.casefold() != ANY_GAME else "",
            "lang": settings.lang,
            "own_cover": settings.cover,
            "world": self._pages,
            "kinds": by_kind(self._pages),
            "pages": self._links,
            "links": self._links,
            "has_map": self._has_map,
        }

    def __iter__(self) -> Iterator[Document | Book | AttachedFile]:
        write_ups, say = self._write_ups, self._saga.words.say
        # These sessions are shared with a picture of their own.
        unwanted = {share_file(each.stem) for each in self._sessions if each.shared_picture}
        for each in write_ups.sessions_and_book():
            if isinstance(each, Book):
                yield replace(each, front=self._themed(each.front), back=self._mapper.added_to(self._themed(each.back)))
            elif each.file not in unwanted:
                yield self._themed(each)
        yield self._themed(write_ups.in_print("next-session.pdf", "handout.html.j2", say("write_up.next_session")))
        yield self._on_the_web("index.html", "web-index.html.j2", self._saga.title)
        yield self._on_the_web("world.html", "web-world.html.j2", say("site.world"))
        yield self._on_the_web("search.html", "web-search.html.j2", say("site.search"))
        yield from self._saga.episodes[-1].state.attached
        if self._has_map:
            yield self.chart(is_poster=False)
            yield self._mapper.added_to(self._on_the_web("map.html", "web-map.html.j2", say("map.title")))
        for key, page in self._pages.items():
            if key == page.subject.key:
                yield self._on_the_web(self._links[key], "web-entry.html.j2", page.subject.name, page=page)

    def chart(self, *, is_poster: bool) -> Document:
        """The map in print."""
        if not self._has_map:
            message = 'a map needs connections; draw one with a line such as "/link Kael -> Mira: brother"'
            raise refusal(self._write_ups.place, "unsupported-by-game", message)
        title = self._saga.words.say("map.title")
        document = self._themed(self._write_ups.in_print("chart.pdf", "chart.html.j2", title))
        if not is_poster:
            return self._mapper.added_to(document)
        size = poster_size(2, self._saga.paper)
        return Mapper(self._saga, size, self._fonts[0]).added_to(
            replace(document, size=size, context={**document.context, "is_poster": True})
        )

    def _on_the_web(self, file: str, template: str, title: str, **more: Any) -> Document:
        return self._themed(self._write_ups.on_the_web(file, template, title), **more)

    def _themed(self, document: Document, **more: Any) -> Document:
        styles = (*document.styles, f"theme-{self._saga.settings.theme}.css")
        return replace(document, context={**document.context, **self._shared, **more}, styles=styles, fonts=self._fonts)
