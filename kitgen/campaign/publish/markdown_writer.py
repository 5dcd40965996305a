"""Write parsed Markdown out again, escaping every character that was not parsed as markup."""

import html
import re
from textwrap import indent

from markdown_it.tree import SyntaxTreeNode

# The characters that are markup unless they are escaped.
MARKS = r"[\\`*_\[\]|#~]"


def written(node: SyntaxTreeNode, between: str = "\n\n") -> str:
    """The Markdown of a node's blocks."""
    return between.join(_block(child) for child in node.children)


def _block(node: SyntaxTreeNode) -> str:
    match node.type:
        case "inline":
            return _words(node)
        case "paragraph":
            # Nothing at the start of a line may look like the start of another block.
            return re.sub(r"(?m)^(\d*)([-+=]|(?<=\d)[.)])", r"\1\\\2", written(node))
        case "heading":
            return f"{'#' * max(3, int(node.tag[1]))} {' '.join(written(node).split())}"
        case "blockquote":
            return indent(written(node), "> ", lambda line: True) or ">"
        case "bullet_list" | "ordered_list":
            return _list(node)
        case "fence":
            fence = "`" * max(3, _longest_ticks(node.content) + 1)
            return f"{fence}\n{node.content.removesuffix(chr(10))}\n{fence}"
        case "table":
            return _table(node)
        case "footnote_reference":
            return _hanging(f"[^{node.meta['label']}]: ", written(node), 4)
    return "* * *"


def _list(node: SyntaxTreeNode) -> str:
    is_loose = any(child.type == "paragraph" and not child.hidden for item in node.children for child in item.children)
    between = "\n\n" if is_loose else "\n"
    items = []
    for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
        mark = f"{number}{node.markup} " if node.type == "ordered_list" else f"{node.markup} "
        items.append(_hanging(mark, written(item, between), len(mark)))
    return between.join(items)


def _hanging(mark: str, text: str, width: int) -> str:
    return mark + indent(text, " " * width)[width:]


def _table(node: SyntaxTreeNode) -> str:
    rows = [row.children for part in node.children for row in part.children]
    lines = [[re.sub(r"(?<!\\)\|", r"\|", written(cell)) for cell in row] for row in rows]
    rules = {"text-align:left": ":--", "text-align:center": ":-:", "text-align:right": "--:"}
    lines.insert(1, [rules.get(str(cell.attrs.get("style")), "---") for cell in rows[0]])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _words(node: SyntaxTreeNode) -> str:
    return "".join(map(_span, node.children))


def _span(node: SyntaxTreeNode) -> str:
    match node.type:
        case "softbreak":
            return "\n"
        case "hardbreak":
            return "\\\n"
        case "code_inline":
            ticks = "`" * (_longest_ticks(node.content) + 1)
            pad = " " if re.search(r"^`|`$|^ .*\S.* $", node.content) else ""
            return f"{ticks}{pad}{node.content}{pad}{ticks}"
        case "link" if str(node.attrs["href"]).startswith("@"):
            return _words(node)
        case "link":
            address = re.sub(r"[()\\]", r"\\\g<0>", str(node.attrs["href"]))
            return f"[{_words(node)}]({address})"
        case "footnote_ref":
            return f"[^{node.meta['label']}]"
        case "em" | "strong" | "s" | "mark":
            return f"{node.markup}{_words(node)}{node.markup}"
    # An exclamation mark would make a picture of a link that follows it.
    marks = MARKS + ("|!$" if node.next_sibling and node.next_sibling.type == "link" else "")
    return html.escape(re.sub(marks, r"\\\g<0>", node.content), quote=False)


def _longest_ticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)
