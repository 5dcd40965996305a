"""Write content/art/subjects/related.txt: English nouns that are kinds of the subjects that kitgen can picture.

A koi is a kind of fish, so it gets the fish's picture. The facts are WordNet's. This needs Debian's `wordnet-base`, and
`wordfreq` from PyPI, to leave out the rarest words.
"""

import textwrap
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from wordfreq import zipf_frequency

from kitgen.base.bundled import CONTENT
from kitgen.render.art.mentions import mentions_in
from kitgen.render.art.subject_table import language

WORDNET, RELATED = Path("/usr/share/wordnet"), CONTENT / "art/subjects/related.txt"
RAREST, COMMONEST = 1.9, 4.9
# How many steps up a word may be from its subject, by WordNet's number for its field of meaning.
ANIMALS, PLANTS = 5, 20
STEPS, USUAL_STEPS = {ANIMALS: 5, PLANTS: 4}, 2
# The known words whose kinds look like them, and whose first meaning in WordNet is the one that kitgen pictures.
WIDER = set(Path(__file__).with_name("wider_words.txt").read_text("utf-8").split())


@dataclass(frozen=True)
class Synset:
    field: int
    words: list[str]
    parents: list[str]


def lines_of(name: str) -> list[list[str]]:
    return [line.split() for line in (WORDNET / name).read_text("latin-1").splitlines() if not line.startswith(" ")]


def synsets() -> dict[str, Synset]:
    found = {}
    for parts in lines_of("data.noun"):
        words = parts[4 : 4 + 2 * int(parts[3], 16) : 2]
        parents = [parts[at + 1] for at, part in enumerate(parts[: parts.index("|")]) if part == "@"]
        found[parts[0]] = Synset(int(parts[1]), words, parents)
    return found


def main() -> None:
    RELATED.write_text("", "utf-8")
    nouns, known = synsets(), language("en").senses
    senses = {parts[0]: parts[-int(parts[2]) :] for parts in lines_of("index.noun")}
    not_only_nouns = {parts[0] for name in ("index.verb", "index.adj", "index.adv") for parts in lines_of(name)}

    def subject_of(offset: str) -> str:
        """The known word whose usual meaning this is."""
        usual = (word for word in nouns[offset].words if senses.get(word, [""])[0] == offset and word in known)
        return next((word for word in usual if word in WIDER and not known[word][0].is_vague), "")

    kinds = defaultdict(list)
    for word, offsets in senses.items():
        is_plain = (
            word.isalpha()
            and len(word) > 2
            and word not in not_only_nouns
            and len(offsets) <= (2 if nouns[offsets[0]].field in STEPS else 1)
        )
        if not is_plain or word not in nouns[offsets[0]].words or mentions_in(word, "en"):
            continue
        level = offsets[:1] if RAREST <= zipf_frequency(word, "en") <= COMMONEST else []
        for _ in range(STEPS.get(nouns[offsets[0]].field, USUAL_STEPS) + 1):
            if subject := next(filter(None, map(subject_of, level)), ""):
                kinds[subject].append(word)
                break
            level = [parent for offset in level for parent in nouns[offset].parents]
    lines = (
        f"{subject} = {line}" for subject in sorted(kinds) for line in textwrap.wrap(" ".join(kinds[subject]), 100)
    )
    RELATED.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
