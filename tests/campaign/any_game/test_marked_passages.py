"""Stretches, headings and labels in the ways of other programs and languages. Everyone here is invented."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import kitgen

BEFORE, AFTER = "We set out.\n\n", "\n\n## Later\n\nThe fog lifts.\n"

HIDDEN = """<!-- gm-only -->¶Xyzzy.¶¶## A twist¶¶Xyzzy.¶<!-- /gm-only -->
It rains. <!-- BEGIN SECRET -->Xyzzy.<!-- END SECRET --> It stops.
%% SL Anfang %%¶¶Xyzzy.¶¶%% SL Ende %%
Xyzzy is lying. <!-- not for players -->
- Rope¶- Xyzzy's key <!-- gm -->¶  - Xyzzy again
## The vault <!-- private -->¶¶Xyzzy.
=== GM ONLY ===¶¶## A twist¶¶Xyzzy.¶¶---¶¶Xyzzy.¶¶=== END OF GM ONLY ===
{% if gm %}¶¶## A twist¶¶Xyzzy.¶¶{% endif %}
<div class="note gm-only">¶<div>One.</div>¶¶Xyzzy.¶</div>
<details><summary>What the mayor wants</summary>¶¶Xyzzy.¶¶</details>
!!! note "Keeper only"¶¶    One.¶¶    Xyzzy.
> [!keeper]¶> Xyzzy.
> [!note|gm-only]¶> Xyzzy.
> [!info] Réservé au MJ¶> Xyzzy.
## Keeper Briefing¶¶Xyzzy.
## Secretos¶¶Xyzzy.
## Spielleiternotizen¶¶Xyzzy.
### What the party doesn't know yet¶¶Xyzzy.
## Alleen voor de spelleider¶¶Xyzzy.
## The cellar (GM)¶¶Xyzzy.
**Meisterinformationen**¶¶Xyzzy.
Nota del DJ sobre Orla: Xyzzy.
Xyzzy ljuger. (endast SL)
Xyzzy did it. #gm-only
- [ ] Stat Xyzzy as a vampire¶  - Xyzzy again
TODO: stat Xyzzy.
Orla: the miller¶GM: she is really Xyzzy
Wren: I try the latch.¶GM: It opens.¶Wren: I go in.¶GM: Xyzzy waits. (GM only)
We met [[GM Only/Xyzzy]] there.
## The cellar (secret)¶¶Xyzzy.
## 🗝️ Secrets & Clues *(use when it is quiet)*¶¶Xyzzy.
## GM quick-reference¶¶Xyzzy.
The mill burns. *(GM thread: Xyzzy lit it.)*
*GM (for later): Xyzzy lit it.*
Xyzzy lit it. (If you are one of my players, do not read this.)
Xyzzy lit it. [Remove before posting]
<aside>¶🔒 GM only¶¶Xyzzy.¶¶</aside>
--- Prep for the heist, GM only ---¶¶## A twist¶¶Xyzzy.¶¶--- end GM ---
Keep this from the party:¶- Xyzzy lit it
A lamp (secret du gardien: Xyzzy lit it) burns.
- Rope¶- Hide from the group until later:¶  - Xyzzy lit it
**DELETE BEFORE UPLOADING** the lamp was lit by Xyzzy.
For Kael only: you know Xyzzy's hand.
Do not reveal that Xyzzy lit it.
Xyzzy is the baron's spy (GM)
He signs.[^1]¶¶[^1]: Keeper only: he is Xyzzy.
gm-note:: Xyzzy lit it
Whispered to Kael: Xyzzy lit it."""

STORY = """Wren: I try the latch.¶GM: It opens on Xyzzy.¶Wren: I go in.
**Wren:** Is it locked?¶¶**Keeper:** Xyzzy has the key.
Wren: Ich öffne die Tür.¶SL: Xyzzy steht dahinter.
Kael (hidden) shot Xyzzy from the rafters.
| Who | Condition |¶|---|---|¶| Xyzzy | hidden |¶| Mira | Prone, hidden |
| Condition | Effect |¶|---|---|¶| Hidden | Xyzzy cannot be seen |
Xyzzy's door had a sign: PRIVATE
The sign on the door read:¶¶> PRIVATE. Xyzzy only.
Behind the scenes, Xyzzy had paid them off.
Xyzzy found the #secret-door at last.
<details><summary>Loot</summary>¶¶Xyzzy's ring.¶¶</details>
<!-- GM note: ask Ben -->¶¶Xyzzy waves.
## Secrets revealed¶¶Xyzzy waves.
## The Warden's Secret¶¶Xyzzy waves.
## Session 1: The Draft¶¶Xyzzy waves.
## Private Audience¶¶Xyzzy waves.
- **Prone:** Kael¶- **Hidden:** Xyzzy, behind the altar
The monitor showed this:¶¶```¶TOP SECRET¶Xyzzy¶```
<section class="secret revealed">¶<p>Xyzzy waves.</p>¶</section>
It took me only a minute to find Xyzzy.
No guards at the site: Xyzzy walks in.
The party can't see a thing - Xyzzy lights a lamp.
Present: Xyzzy, Ben (GM)
**GM note to the players:** Xyzzy brings the snacks.
## No spoilers¶¶Xyzzy waves.
The party never found Xyzzy. "No," he said, "I don't know."
- [x] Pay Xyzzy
## Open threads <!-- public -->¶¶- [ ] Find Xyzzy
The GM notes that if we go north, Xyzzy will follow.
There is an aside between Xyzzy and the GM
A note from your GM: Xyzzy brings the snacks.
## Secrets (that we found)¶¶Xyzzy waves.
## What we still have to do¶¶- [ ] Find Xyzzy
We did not tell the players of the band about Xyzzy.
We read [[The Secret Ledger|Xyzzy's ledger]]."""


def cases(text):
    return [line.replace("¶", "\n") for line in text.splitlines()]


@pytest.mark.parametrize("text", cases(HIDDEN))
def test_a_marked_passage_is_only_in_spoilers(notes, text):
    public = notes.publish(BEFORE + text + AFTER, formats=["md"]).everything()
    assert "xyzzy" not in public and "we set out" in public and "the fog lifts" in public
    [page] = kitgen.write_up("vault", spoilers=True, formats=["md"]).files
    assert "Xyzzy" in page.path.read_text("utf-8")


@pytest.mark.parametrize("text", cases(STORY))
def test_story_that_sounds_like_a_mark_is_published(notes, text):
    assert "xyzzy" in notes.publish(BEFORE + text + AFTER, formats=["md"]).everything()
    assert not notes.codes


@pytest.mark.parametrize("mark", ["<!-- gm-only -->", "--- players stop reading here, spoilers below ---"])
def test_a_stretch_that_is_never_closed_hides_the_rest_of_the_file(notes, mark):
    public = notes.publish(f"{BEFORE}{mark}\n\nXyzzy.{AFTER}", formats=["md"]).everything()
    assert "we set out" in public and "xyzzy" not in public and "fog lifts" not in public


@pytest.mark.parametrize("following", ["## Xyzzy", "/roll Xyzzy 1d6 = 4"])
def test_a_task_takes_nothing_that_follows_it(notes, following):
    public = notes.publish(f"{BEFORE}- [ ] Stat Plugh\n\n{following}\n\nFog.", formats=["md"]).everything()
    assert "xyzzy" in public and "plugh" not in public
    assert any("<!-- public -->" in str(note) for note in notes.result.notes)


def test_one_label_in_a_transcript_takes_only_its_own_speech(notes):
    lines = ["Wren: I look.", "Kael: I wait.", "Wren: Xyzzy lies (GM only)", "and so does Plugh.", "Kael: I leave."]
    public = notes.publish("\n".join(lines), formats=["md"]).everything()
    assert [word for word in ("wait", "xyzzy", "plugh", "leave") if word in public] == ["wait", "leave"]


def test_a_spoiler_in_a_title_is_hidden_as_in_prose(notes):
    notes.publish("---\ntitle: The Mill ||Xyzzy||\ncampaign: Reeds %%Xyzzy%%\n---\nFog.")
    assert "The Mill" in notes.words() and "xyzzy" not in notes.everything()


@pytest.mark.parametrize(
    "scene",
    [
        "/scene nutty reset Vern | place: The ward truth: he married Xyzzy",
        "/scene nutty reset Vern | questions: 14, truth: he married Xyzzy",
        "/scene nutty reset Vern | place: The ward\ntruth: he married Xyzzy",
    ],
)
def test_a_secret_key_that_has_lost_its_bar_is_still_secret(notes, scene):
    notes.publish(f"/author Vern | player: Ana | gm: Ben\n\n{scene}{AFTER}", formats=["md"])
    assert "possible-secret" in notes.codes
    assert "xyzzy" not in notes.everything() + str(notes.result.warnings).casefold()


PIECES = [
    *"()[]{}<>*_|:.,-/#!`'’½²🔒\n ",
    "'s",
    "GM",
    "only",
    "secret",
    "end",
    "below",
    "if",
    "not for",
    "Xyzzy",
    "the",
]


@settings(suppress_health_check=list(HealthCheck), max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=14), st.sampled_from(["", " "]))
def test_no_line_of_marks_can_take_what_stands_well_before_it(notes, pieces, gap):
    notes.write({"Session 1.md": f"We set out.\n\nIt rains.\n\nWe get wet.\n\n## Later\n\n{gap.join(pieces)}\n"})
    found = kitgen.check("vault")
    assert all(problem.place.line >= 7 for problem in found)
