"""Translate a kit: with `--lang ru`, a key or column such as `text` is replaced by its twin, `text_ru`."""

import locale
import re
from collections.abc import Collection, Sequence

from kitgen.base.problems import Problems, quoted
from kitgen.base.reading.emphasis import marked_of
from kitgen.base.reading.values import Header, Items, Record, Text, Translation, Value, as_list, field_name, label_of
from kitgen.kit.model.lists.columns import keys_of
from kitgen.render.pictures.finding import is_picture

_LANGUAGES = frozenset(code.partition("_")[0] for code in locale.windows_locale.values()) | {"no", "eo", "la"}
_ADVICE = "write the translation, even if it is the same"
_SUFFIXED = re.compile(r"(.+?)_([a-z]{2})(?:_[a-z]{2})?")


def twin_of(key: str, keys: Collection[str]) -> str | None:
    """The key that this one translates, if it ends in a language and there is one."""
    found = _SUFFIXED.fullmatch(key)
    if not found or found[2] not in _LANGUAGES:
        return None
    return next((other for other in keys if other != key and found[1] in (other, field_name(label_of(other)))), None)


def language_in(key: str) -> str:
    """The language that a translation's key ends in, as `--lang` takes it: `text_pt_br` is in `pt-br`."""
    found = _SUFFIXED.fullmatch(key)
    return key[found.start(2) :].replace("_", "-") if found else ""


def with_own_language(entries: Sequence[Record], lang: str) -> list[Record]:
    """Copy `text_en` to `text` in an English kit whose list has `text_en` and `text_de` but no `text`."""
    keys, suffix = keys_of(entries), f"_{field_name(lang)}"
    stems = [found[1] for key in keys if (found := _SUFFIXED.fullmatch(key)) and found[2] in _LANGUAGES]
    added = {
        key: Header.of(stem, re.sub(r"(?i)[\W_]*\w\w\W*$", "", label_of(key)), entries[0].place)
        for key in keys
        if (stem := key.removesuffix(suffix)) not in keys and stems.count(stem) > 1
    }
    if not added:
        return list(entries)
    return [
        Record(entry.place, [*((new, entry[key]) for key, new in added.items() if key in entry), *entry.items()])
        for entry in entries
    ]


def language_key(lang: str) -> str:
    """One spelling for a language's code: `pt_BR` is `pt-br`."""
    return field_name(lang).replace("_", "-")


def translated_entries(entries: Sequence[Record], lang: str, own_lang: str, problems: Problems) -> list[Record]:
    """The entries in that language. A cell that has no translation stays as it is, with a warning.

    A column needs one if it has a twin in any language.
    """
    keys = keys_of(entries)
    twins = {twin: key for key in keys if key.endswith(f"_{field_name(lang)}") and (twin := twin_of(key, keys))}
    is_own_language = language_key(lang) == language_key(own_lang)
    needed = dict.fromkeys(twin for key in keys if not is_own_language and (twin := twin_of(key, keys)))
    translated = []
    for entry in entries:
        fields, lacking = Record(entry.place, entry.items()), []
        for key in twins | needed:
            original, twin = entry.get(key, ""), twins.get(key)
            if twin and entry.get(twin, "") != "":
                fields[key] = _as_translation(entry[twin], original)
            elif not is_own_language and _has_words(original):
                fault = f'"{label_of(twin)}" is blank' if twin else f'there is no column "{label_of(key)}_{lang}"'
                lacking.append(f"{fault}, so {quoted(str(original))} is not translated")
        if lacking:
            problems.warn(entry.place, "untranslated", "; ".join((*lacking, _ADVICE)))
        translated.append(fields)
    return translated


def _has_words(value: object) -> bool:
    return isinstance(value, Text) and any(map(str.isalpha, value)) and not is_picture(value)


def _as_translation(text: Value, original: object) -> Value:
    """Wrap translated text so that it remembers its original."""
    if not isinstance(text, Text) or is_picture(text):
        return text
    translation = Translation(text, text.place)
    translation.original, translation.marked = str(original), marked_of(text)
    return translation


def translated_tree(value: Value, lang: str, problems: Problems) -> Value:
    """Content with each key's value replaced by its twin's, however deep it lies. A blank twin gets a warning."""
    if isinstance(value, Items):
        return Items(value.place, (translated_tree(item, lang, problems) for item in value))
    if not isinstance(value, Record):
        return value
    by_name = {field_name(key): content for key, content in value.items()}
    translated = Record(value.place)
    for key, original in value.items():
        twin = by_name.get(field_name(f"{key} {lang}"))
        if twin is not None and not twin and _has_words(original):
            message = f'"{key}_{lang}" is blank, so {quoted(str(original))} is not translated; {_ADVICE}'
            problems.warn(twin.place, "untranslated", message)
        translated[key] = translated_tree(twin or original, lang, problems)
    return translated


def translated_keys(group: Value, known: Collection[str], joined: Collection[str], lang: str) -> Value:
    """Apply translated keys, such as `title_ru`, in a kit or component. A `joined` key adds to its twin's list."""
    if not isinstance(group, Record):
        return group
    twins = {key: twin_of(field_name(key), known) for key in group if field_name(key) not in known}
    kept = Record(group.place, (pair for pair in group.items() if not twins.get(pair[0])))
    for key, twin in twins.items():
        if twin and field_name(key) == field_name(f"{twin} {lang}"):
            spelling = next((name for name in kept if field_name(name) == twin), twin)
            both = (text for value in (kept.get(spelling), group[key]) if value for text in as_list(value))
            kept[spelling] = Items(group.place, both) if twin in joined else group[key]
    return kept
