"""A number in a format such as `#,##0.0 "gold";[Red]-0`."""

import operator
import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

# Text in quotes, an escaped letter, a mark in brackets, or padding.
LITERAL = r'"[^"]*"|\\.|\[[^\]]*\]|[_*].'
_TOKEN = re.compile(rf"{LITERAL}|General|[Ee][+-]0+|(?:[0#]+ )?[#?]+/(?:[1-9]\d*|[#?]+)|.", re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|[<>=])\s*(-?\d+(?:\.\d+)?)\]")
_TESTS = {"<": operator.lt, ">": operator.gt, "=": operator.eq, "<=": operator.le, ">=": operator.ge, "<>": operator.ne}
_FRACTION = re.compile(r"(?P<whole>[0#]+ )?[#?]+/(?:(?P<fixed>[1-9]\d*)|(?P<free>[#?]+))")
PLACES = ("0", "#", "?")

Tokens = list[str]


def sections_of(pattern: str) -> list[Tokens]:
    """The parts between its semicolons: for positive numbers, negative ones, zero and text."""
    sections: list[Tokens] = [[]]
    for token in _TOKEN.findall(pattern):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def literal(token: str) -> str:
    """What a token prints if it stands for no digit. Colours, conditions and padding print nothing."""
    if currency := re.match(r"\[\$([^\]-]*)", token):
        return currency[1]
    if len(token) == 1:
        return token
    return {'"': token[1:-1], "\\": token[1:]}.get(token[0], "")


def formatted(value: float, pattern: str) -> str:
    """The number as a cell with this format shows it."""
    for_numbers = [section for section in sections_of(pattern)[:3] if "@" not in section]
    tokens, is_signed = _section_for(value, for_numbers)
    amount = abs(Decimal(f"{value:.15g}")) * (100 if "%" in tokens else 1)
    if any(token == "General" or _FRACTION.fullmatch(token) for token in tokens):
        text = "".join(_whole_token(token, amount) for token in tokens)
    else:
        with localcontext(rounding=ROUND_HALF_UP, prec=400):
            text = _in_places(amount, tokens)
    is_nothing = not re.search("[1-9]", text.partition("/")[0])
    return ("-" if is_signed and value < 0 and not is_nothing else "") + " ".join(text.split())


def _section_for(value: float, sections: list[Tokens]) -> tuple[Tokens, bool]:
    """The section that applies, and whether a negative number needs a sign before it."""
    conditions = [next(filter(None, map(_CONDITION.fullmatch, section)), None) for section in sections]
    if any(conditions):
        for tokens, condition in zip(sections, conditions, strict=True):
            if not condition or _TESTS[condition[1]](value, float(condition[2])):
                is_for_negatives = condition and condition[1].startswith("<") and float(condition[2]) <= 0
                return tokens, not is_for_negatives
    elif value < 0 and len(sections) > 1:
        return sections[1], False
    elif sections:
        return sections[2 if value == 0 and len(sections) > 2 else 0], True
    return ["General"], True


def _general(amount: Decimal) -> str:
    """Excel rounds a fraction to fit eleven characters. A whole number keeps its digits."""
    if amount >= 1e16 or 0 < amount < 1e-9:
        return f"{float(amount):.15G}" if amount > 1 else f"{float(amount):.6G}"
    decimals = max(0, 10 - len(str(int(amount))))
    return f"{amount.quantize(Decimal(10) ** -decimals, ROUND_HALF_UP).normalize():f}"


def _whole_token(token: str, amount: Decimal) -> str:
    """What a token prints in a section with `General` or a fraction, either of which stands for the whole amount."""
    if token == "General":
        return _general(amount)
    if not (parts := _FRACTION.fullmatch(token)):
        return literal(token)
    whole = int(amount) if parts["whole"] else 0
    rest = Fraction(amount - whole).limit_denominator(10 ** len(parts["free"] or "????") - 1)
    denominator = int(parts["fixed"] or rest.denominator)
    numerator = round(rest * denominator)
    if parts["whole"] and numerator in (0, denominator):
        return str(whole + numerator // denominator)
    return f"{whole or ''} {numerator}/{denominator}"


def _in_places(amount: Decimal, tokens: Tokens) -> str:
    """Put an amount's digits into the placeholders (`0`, `#`, `?`) of a section, which may have signs between them."""
    places = [index for index, token in enumerate(tokens) if token in PLACES]
    if not places:
        return "".join(map(literal, tokens))
    point = tokens.index(".") if "." in tokens[: places[-1] + 2] else places[-1] + 1
    units = [place for place in places if place < point]
    decimals = [place for place in places if place > point]
    printed = [literal(token) for token in tokens]
    # A comma among the places groups thousands, and each one after them divides by a thousand.
    commas = [at for at in range(places[0], len(tokens)) if tokens[at] == "," and tokens[at - 1] in (*PLACES, ",")]
    for index in commas:
        printed[index] = ""
    amount = amount.scaleb(-3 * sum(comma > places[-1] for comma in commas))
    for index, token in enumerate(tokens):
        if re.fullmatch(r"[Ee][+-]0+", token):
            power = amount.adjusted() if amount else 0
            amount, printed[index] = amount.scaleb(-power), f"{token[0]}{power:+0{len(token) - 1}d}"
    whole, _, part = f"{amount:.{len(decimals)}f}".partition(".")
    part = part.rstrip("0").ljust(sum(tokens[place] == "0" for place in decimals), "0")
    for number, index in enumerate(decimals):
        printed[index] = part[number : number + 1]
    if tokens[point : point + 1] == ["."]:
        printed[point] = ("" if units else whole.lstrip("0")) + ("." if part else "")
    whole = whole.lstrip("0").zfill(sum(tokens[place] == "0" for place in units))
    if any(comma < places[-1] for comma in commas):
        whole = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", whole)
    # Each place takes one digit, from the right, and the first takes all that are left.
    for index in reversed(units[1:]):
        whole, printed[index] = whole[:-1], whole[-1:]
    if units:
        printed[units[0]] = whole
    return "".join(printed)
