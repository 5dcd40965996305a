"""Undo the curly quotes and special spaces that word processors and phones type."""

# Events are read with plain quotes and spaces. Quotes are curled again for print.
_STRAIGHTENED = str.maketrans("“”„‟‘’‚‛\xa0\u202f\u2007\u2009\u3000", "\"\"\"\"''''     ", "\u200b\u2060\xad")


def straighten(text: str) -> str:
    """The text with plain quotation marks and spaces."""
    return text if text.isascii() else text.translate(_STRAIGHTENED)


def unquoted(text: str) -> str:
    """The text without the quotation marks round it, if it has just those two."""
    text = text.strip()
    return text[1:-1].strip() if text.count('"') == 2 and text[0] == text[-1] == '"' else text


def indent_of(line: str) -> int:
    """How far a line is indented, with a tab stop every four places."""
    line = line.expandtabs(4)
    return len(line) - len(line.lstrip())


class AsTyped(str):
    """Prose or dialogue, whose punctuation is printed just as it is."""

    __slots__ = ()
