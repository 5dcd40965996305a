"""Replace WeasyPrint's loading of pictures, so that their hidden parts never reach a PDF."""

import math
from collections.abc import Iterator
from copy import deepcopy
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint import images
from weasyprint.images import SVGImage

from kitgen.render.layout.pictures import svg_as_pixels
from kitgen.render.layout.pictures.decoding_last import Picture, PictureCache
from kitgen.render.layout.pictures.svg_pruning import unseen_elements, without
from kitgen.render.svg.pixels import local_name, pixels_for

# A drawing is looked at with so many pixels for each CSS pixel, within these limits on its longest side.
DETAIL, FEWEST_PIXELS, MOST_PIXELS = 3, 200, 2000
POINTS_A_PIXEL = 0.75


def patches(picture_cache: PictureCache) -> Iterator[tuple[dict[str, Any], str, Any]]:
    """Each namespace, a name in it, and what takes its place."""
    yield vars(images), "SVGImage", partial(LoadedDrawing, picture_cache=picture_cache)
    # The cache supplies every bitmap but one that is named as a drawing.
    yield vars(images), "RasterImage", lambda _image, _id, file, *_: picture_cache.bitmap("named as an SVG", file)


def _is_only_shapes(tree: Element, url: str) -> bool:
    """Addresses with shapes alone are kitgen's own art, emoji and icons, which are many and hide nothing."""
    return url.startswith("data:") and not any(local_name(element) in ("text", "image") for element in tree.iter())


def is_composed(tree: Element, url: str) -> bool:
    """Whether a drawing is one of the pictures that kitgen composes."""
    return tree.get("preserveAspectRatio") == "xMidYMid slice" and _is_only_shapes(tree, url)


class LoadedDrawing(SVGImage):  # type: ignore[misc]
    """An SVG from a file or an address. It is drawn without its unseen parts, or else as pixels."""

    def __init__(self, tree: Element, url: str, fetcher: Any, context: Any, *, picture_cache: PictureCache) -> None:
        super().__init__(tree, url, fetcher, context)
        self._picture_cache = picture_cache
        # The same drawing as an icon, by its colour.
        self.tints: dict[str, LoadedDrawing] = {}
        self._versions: dict[tuple[float, float], Any] = {}
        self._may_hide = not _is_only_shapes(tree, url)
        # A composed picture is large, and many cards may share it.
        self._is_shared = is_composed(tree, url)
        self._forms: dict[object, Any] = {}
        if self._may_hide:
            picture_cache.elements_to_look_at.append(sum(1 for _ in tree.iter()))

    def with_tree(self, tree: Element) -> "LoadedDrawing":
        """Another drawing from the same place."""
        return LoadedDrawing(tree, self._base_url, self._url_fetcher, self._context, picture_cache=self._picture_cache)

    def draw(self, stream: Any, concrete_width: float, concrete_height: float, style: Any) -> None:
        size = concrete_width, concrete_height
        if self._is_shared and min(size) > 0:
            self._draw_as_a_form(stream, size, style)
        elif not self._may_hide:
            super().draw(stream, *size, style)
        elif min(size) > 0:
            if size not in self._versions:
                self._versions[size] = self._only_what_shows(size)
            version = self._versions[size]
            if isinstance(version, Picture):
                scale = max(1, math.sqrt(abs(stream.ctm.determinant)) / POINTS_A_PIXEL)
                version.note_placed(concrete_width * scale, concrete_height * scale)
            version.draw(stream, *size, style)

    def _draw_as_a_form(self, stream: Any, size: tuple[float, float], style: Any) -> None:
        """Draw it once for the batch, as a form that each face then refers to."""
        # Pages share their resources, but a group of transparency has its own.
        if (key := (size, id(stream._resources))) not in self._forms:
            form = self._forms[key] = stream.add_group(0, 0, *size)
            # It hides what is under it, so it need not be a group of transparency.
            del form.extra["Group"]
            super().draw(form, *size, style)
        stream.draw_x_object(self._forms[key].id)

    def _only_what_shows(self, size: tuple[float, float]) -> Any:
        tree, fetcher, fonts = self._displayed_tree(), self._url_fetcher, self._context.font_config.every_file
        own = svg_as_pixels.self_contained(svg_as_pixels.with_view_box(tree, self), self._base_url, size, fetcher)
        pixels = pixels_for(size, min(MOST_PIXELS, max(FEWEST_PIXELS, DETAIL * max(size))))
        unseen = None if svg_as_pixels.needs_pixels(tree) else unseen_elements(own, size, pixels, fonts)
        if unseen is None:
            original = svg_as_pixels.original_of(own, svg_as_pixels.name_of(self._base_url), size, fetcher, fonts)
            return self._picture_cache.picture(original, (), self)
        return SVGImage(without(tree, unseen), self._base_url, fetcher, self._context)

    def _displayed_tree(self) -> Element:
        """A copy without the pictures of hidden layers, whose files may be long gone."""
        copy = SVGImage(deepcopy(self._svg.tree._etree_node), self._base_url, self._url_fetcher, self._context)
        tree: Element = deepcopy(self._svg.tree._etree_node)
        twins = dict(zip(copy._svg.tree._etree_node.iter(), tree.iter(), strict=True))
        for node in _hidden_images(copy._svg.tree):
            twins[node._etree_node].attrib.clear()
        return tree


def _hidden_images(node: Any, *, is_displayed: bool = True) -> Iterator[Any]:
    if node.tag == "image" and not (is_displayed and node.visible):
        yield node
    for child in node if node._etree_node.find(".//{*}image") is not None else ():
        yield from _hidden_images(child, is_displayed=is_displayed and node.display)
