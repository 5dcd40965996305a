"""The writing systems that no bundled font has, and a free font for each."""

from dataclasses import dataclass, replace

from fontTools import unicodedata as unicode_scripts

from kitgen.render.layout.engine.log_capture import ADD_A_FONT
from kitgen.render.layout.faces import Fault


@dataclass(frozen=True)
class Script:
    """A writing system, and a free font that has it."""

    name: str
    font: str


_HAN = Script("Chinese or Japanese", "Noto Sans SC, TC or JP")
# By their codes in ISO 15924. Those that start with Z are signs, marks and letters of no script.
_BUNDLED_SCRIPTS = {"Latn", "Grek", "Cyrl", "Hebr", "Arab", "Zyyy", "Zinh", "Zzzz"}
_SCRIPTS = {"Hang": Script("Korean", "Noto Sans KR")} | dict.fromkeys(("Hani", "Hira", "Kana", "Bopo"), _HAN)


def script_lacking(letter: str) -> Script | None:
    """The script of a letter, if no bundled font has that script. Its punctuation counts as part of it."""
    code = unicode_scripts.script(letter)
    if code not in _BUNDLED_SCRIPTS:
        name = unicode_scripts.script_name(code)
        return _SCRIPTS.get(code, Script(name, f"Noto Sans {name}"))
    return _HAN if "\u3001" <= letter <= "\u30ff" or "\uff01" <= letter <= "\uff9f" else None


def with_its_script_named(fault: Fault) -> Fault:
    """A fault about a letter, with advice for its whole script if the bundled fonts lack that."""
    if not fault.glyph or not (script := script_lacking(fault.glyph)):
        return fault
    advice = (
        f"{script.name} needs a font of its own, such as the free {script.font} (fonts.google.com/noto): "
        'put its file in the kit\'s folder, and list it under "fonts" in kit.yaml'
    )
    return replace(fault, message=fault.message.replace(ADD_A_FONT, advice))
