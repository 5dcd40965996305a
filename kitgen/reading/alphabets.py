"""The letters that each encoding is used for, by which a garbled reading is known."""

import re

_WESTERN = ("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúüàèòïç", "àáâãçéêíóôõúü", "àèéìíîòóùú", "æøåéäöü", "áðéíóúýþæö")
_CENTRAL = ("áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "ąćęłńóśźż", "áéíóöőúüű", "ăâîşţ", "čćđšž", "äöüßé")
_HAN = "\u3005\u4e00-\u9fffａ-ｚ"


def _latin(*alphabets: str) -> str:
    return "|".join(f"[a-zªºµ{letters}]+" for letters in alphabets)


# For each encoding that spreadsheets save in, what a word can be, in lower case.
ALPHABETS = {
    "windows-1252": _latin(*_WESTERN),
    "windows-1250": _latin(*_CENTRAL),
    "windows-1254": _latin("çğıöşüâîû\u0307"),
    "windows-1257": _latin("ąčęėįšųūž", "āčēģīķļņšūž", "äöüšž"),
    "windows-1251": "[а-џґ]+",
    "windows-1253": "[ΐά-ώ]+",
    "windows-1255": "[א-ײ]+",
    "windows-1256": "[\u0621-\u06d3]+",
    "cp874": "[\u0e01-\u0e4e]+",
    "cp932": f"[a-z\u3041-\u30ff{_HAN}]+",
    "gb18030": f"[a-z{_HAN}]+",
    "big5hkscs": f"[a-z{_HAN}]+",
    "cp949": f"[a-z\uac00-\ud7a3{_HAN}]+",
    "mac-roman": _latin(*_WESTERN),
    "cp850": _latin(*_WESTERN),
}
_GARBLED = re.compile(
    r"""
      [£¥¹³¼¾¯ˆ˜‡†‰ƒ±№ºª][^\W\d] | [aeiouys][¹³] | [^\W\d][¿‹‚„•][^\W\d] | [^\W\d][‡‰¯ˆ˜]  # a sign in a word
    | [•‹›‚„‡†‰ˆ˜“][‹›‚„‡‰ˆ˜] | [\u2500-\u259f]  # a heap of signs, or a part of a drawn box
    | [a-z][À-ÖØ-ÞŽŠŒŸ] | \b[À-ÖØ-öø-ÿ]{4} | õ(?!e)  # accents where no language has them
    | [\u4e00-\u9fff][a-z]{2}  # an ideograph in the middle of a Latin word
    """,
    re.VERBOSE,
)
# Western accents in places where the letters that share their bytes, such as č, ń, ė and ă, would hardly stand.
_FAMILIAR = re.compile(
    r"[éáíóúäöüçßêôîâ¼½¾²]|à\b|\bè\b|(?<=[^\Waeiou])è(?=[^\Waeiou]{1,2}e)|ñ(?=[aeiou])|(?<=[aeiou])[ëï]|ão|õe"
)
# One word in so many may be foreign to the alphabet, or mistyped.
FOREIGN_ONE_IN = 20


def is_spelt_in(text: str, encoding: str) -> bool:
    """Whether its words are such as the languages of that encoding have."""
    words = {word for word in re.findall(r"[^\W\d_²³¹¼½¾]+|\S", text) if word.isalpha() and not word.isascii()}
    strange = sum(not re.fullmatch(ALPHABETS.get(encoding, ""), word.lower()) for word in words)
    return (strange + len(set(_GARBLED.findall(text)))) * FOREIGN_ONE_IN <= len(words)


def has_familiar_accents(western: str) -> bool:
    """Whether every letter beyond ASCII is as French, German, Spanish and their like often have it."""
    return not re.search(r"[^\W\x00-\x7f]", _FAMILIAR.sub("", western.lower()))
