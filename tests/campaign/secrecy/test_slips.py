"""A secret stays secret however it is typed, and ordinary prose is published. Everyone here is invented."""

import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import kitgen
from kitgen.base.problems import Problems
from kitgen.campaign.model.editions import Edition
from kitgen.campaign.pipeline import Request, replay_log
from kitgen.campaign.replay.redaction import redacted

START = """/author Vern K. Dace | player: Ana | gm: Ben | family: 2 | nutty: 4 | weird: 6 | money: 2
/author Lois T. Quill | player: Ben | gm: Ana | family: 4 | nutty: 2 | weird: 2 | money: 6
/npc Marge | author: Vern | quadrant: family
/npc Mrs. Abalone | author: Lois | quadrant: money
/npc Ida Grey | author: Vern | quadrant: weird | hidden
/npc Rose Vane | author: Lois | quadrant: weird | hidden | alias: the Gardener
/fact Vern nutty: Tends a rose garden

## The porch
/scene wide Vern | with: Marge

"""
FIRST_LINE = START.count("\n") + 1
AFTER = "\n\n## Later\n\nThe fog lifts.\n"


def edition(project, text, after=AFTER, **who):
    """All that an edition is given, as one string, and its problems."""
    problems, chosen = Problems(), Edition(**who)
    table = replay_log(project.write("log/session-1.md", START + text + after).parent, Request(chosen), problems).table
    return repr((table.seen_by(chosen), [redacted(story, chosen) for story in table.stories])), list(problems)


def assert_withheld(project, text, secret="Xyzzy"):
    public, problems = edition(project, text)
    assert secret.casefold() not in public.casefold() + str(problems).casefold()
    assert "The fog lifts" in public
    assert secret in edition(project, text, spoilers=True)[0]
    return problems


@pytest.mark.parametrize(
    "text",
    [
        "He waves. ||Xyzzy|| He goes.",
        "He waves. || Xyzzy,\nover two lines ||",
        ">!Xyzzy!<",
        '<section class="secret" id="a">\n\nOne.\n\n<section>Two</section>\n\n## Xyzzy\n\n</section>',
        *(
            f"> [!{kind}]- A title\n> One.\n>\n> Xyzzy"
            for kind in ("secret", "GM", "dm", "private", "hidden", "Spoiler")
        ),
        "> [!note] GM only\n> Xyzzy",
        "- A list\n  > [!gm]\n  > Xyzzy",
        "> [!secret]\n> /fact Vern weird: Xyzzy",
        *(
            f"### {heading}\n\nOne.\n\n#### Below\n\nXyzzy"
            for heading in ("GM notes", "DM only", "GM ntoes", "Loot (DM's eyes)")
        ),
        "## GM Notes\n/npc Xyzzy | author: Vern\n/reveal Marge",
        "| Who | What |\n|---|---|\n| Marge | ||Xyzzy|| |\n| Vern || ",
        "/roll family 6 5 vs 4 4 3 2 1: to fool ||Xyzzy||",
        "/npc Marge | mind: bees ||and Xyzzy||",
        "||![Xyzzy](a.png)||",
        'Marge: "Hello." ||Xyzzy[^a]||\n\n[^a]: Xyzzy too.',
    ],
)
def test_what_other_programs_hide_is_only_in_spoilers(project, text):
    assert assert_withheld(project, text) == []
    assert "Xyzzy" not in edition(project, text, player="Ben")[0]


@pytest.mark.parametrize(
    "text", ["a <!-- Xyzzy\n\n/x --> b", "a %% Xyzzy %% b", "%%\nOne\n\nXyzzy\n%%", "[//]: # (Xyzzy)"]
)
def test_a_comment_is_in_no_edition(project, text):
    whole, problems = edition(project, text, spoilers=True)
    assert "Xyzzy" not in whole and "The fog lifts" in whole and problems == []


@pytest.mark.parametrize(
    "text", ["<!-- Xyzzy", "%% Xyzzy", "%%\nOne\n\nTwo\n\n%%\nXyzzy\n%%", '<section class="secret">Xyzzy']
)
def test_an_unclosed_comment_hides_the_rest_of_the_file(project, text):
    public, [problem] = edition(project, text)
    assert "Xyzzy" not in public and "The fog lifts" not in public
    assert (problem.code, problem.severity, problem.place.line) == ("unclosed-comment", "warning", FIRST_LINE)


SLIPS = """Secret Marge: Xyzzy.
Agenda Vern: Xyzzy.
She left. /secret Mrs. Abalone: Xyzzy.
//secret Marge: Xyzzy
\\Agenda Vern: Xyzzy
/secret Marge She poisoned Xyzzy
/secret Marg: Xyzzy
/secrte Marge: Xyzzy
/cut: He leaves. /secret Marge: Xyzzy.
/note: Xyzzy. (hidden)
/note secret: Xyzzy
/fact Vern weird: Xyzzy / hidden | owner: Ana
/fact Vern weird: Xyzzy | hiden
/fact Vern weird hidden: Xyzzy
/goal Vern: Xyzzy | hidden
Marge is Xyzzy. | hidden
/fact Vern weird: Xyzzy¶¶| hidden
/fact Vern weird: Xyzzy is long and¶wraps | hidden
Xyzzy did it (hidden: Ben)
/npc Xyzzy hidden | author: Vern
/npc Xyzzy | author: Vern | thing: his wife, hidden
/npc Xyzzy | quadrant: wierd | hidden¶¶Xyzzy waves.
/ncp Xyzzy | hidden¶¶Xyzzy waves.
/secret Marge: x¶The note: "Xyzzy."
/secret Marge: She is not well.¶Xyzzy, in fact.
/secret Marge: She hid the¶¶Xyzzy in the shed.
/secret Marge:¶¶Xyzzy.
<!— Xyzzy —>
<!- One¶¶Xyzzy¶¶Three ->
Xyzzy -->
% Xyzzy %
||Xyzzy|
||One¶¶Xyzzy||
> !Xyzzy!<
[spoiler]One¶¶Xyzzy[/spoiler]
<span class="spoiler">Xyzzy</span>
`<!-- Xyzzy -->`
```¶/secret Marge: Xyzzy¶```
**GM notes**¶¶One.¶¶- Xyzzy
- Milk¶- GM only:¶  - Xyzzy
Xyzzy did it. Don't tell the players.
GM: Marge is really Xyzzy in a wig.
/npc Xyzzy | author: Vern | temperament: up hidden
/sec Marge: Xyzzy
/agenda's Vern: Xyzzy
/secret Marge: One.¶¶    Xyzzy.
/npc Hidden: Xyzzy | author: Vern
[Xyzzy](/spoiler)
[fold title="DM only"]¶¶Xyzzy¶¶[/fold]
Xyzzy was sent by R. Vane, or by Rose Vain.
### The cellar (secret)¶¶Xyzzy
/scene wide Lois | hidden¶¶Xyzzy
/link Vern -> Marge: lover | hidden¶/link Vern -> Marge: Xyzzy | was | hiddn
## Ida Grey watches Xyzzy
/advance Vern: Ida Grey moves in on Xyzzy
/fact Vern weird: ida grey follows Xyzzy
/npc Marge | mind: Ida's Xyzzy
/npc Ida Grey's sister Xyzzy | author: Vern
/npc Rose | author: Vern | quadrant: family | thing: Xyzzy
/roll family 6 5 vs 4 4 3 2 1: to fool Mrs. Vane with Xyzzy
/goal Vern: Find the Gardener and Xyzzy | steps: a; b; c¶/goal Vern: Find | focus
/link Rose -> Vern: Xyzzy
Ida: "Xyzzy."
Rose knows about Xyzzy."""


@pytest.mark.parametrize("text", SLIPS.replace("¶", "\0").splitlines())
def test_a_slip_is_withheld_with_a_warning_that_has_none_of_its_words(project, text):
    problems = assert_withheld(project, text.replace("\0", "\n"))
    assert problems and {problem.severity for problem in problems} == {"warning"}
    assert all(problem.place.line >= FIRST_LINE for problem in problems)


INNOCENT = """He kept one¶secret from her: the rent.
Secret Service: two men in a car.
The secret: more butter.
Hidden from Vern, Marge opened the letter (hidden behind the clock).
Marge: "Secret? What secret? It says Private: keep out."
The GM only smiled, and Ben (GM) poured the tea.
GM: Ben
Agenda: rent, roof, biscuits.
Grey clouds came in from Idaho. She drank Earl Grey on Rose Street, and the gardener rose.
The file was stamped TOP SECRET.
Rent is up 20% and sales are down 5%, a public/private matter.
Vern --> Marge --> the bank
| A | B |¶|---|---|¶| a ||¶| b ||
`a || b`
He scores |||| on the wall.
/// caption
/fact Vern nutty: The door is hidden
/npc The Hidden Man | author: Vern | quadrant: weird
/secret Marge: A robot.¶¶He leaves.
/secret Marge: A robot.¶Marge: "Beep."
## The secret
Secret Marge: out at last. <!-- public -->
%% public %%¶Ida Grey is a name on a gravestone.
/fact Vern nutty: Dreams of Ida Grey | public
/link Rose -> Vern: a hobby | public"""


@pytest.mark.parametrize("text", INNOCENT.splitlines())
def test_talk_of_secrets_is_published_with_no_warning(project, text):
    text = text.replace("¶", "\n")
    public, problems = edition(project, text)
    assert problems == []
    last_words = re.findall(r"[A-Za-z]{2,}|\bb\b", re.sub(r"(?:\| |<!-- )public.*|\| author.*", "", text))[-1]
    assert public.count(last_words) > edition(project, "")[0].count(last_words)


def test_a_list_straight_under_a_secret_goes_whole(project):
    assert_withheld(project, "/agenda Vern: In two steps.\n- Win his trust\n- Xyzzy")


def test_hidden_without_its_bar_hides_a_note_unless_it_ends_the_sentence(project):
    assert_withheld(project, "/note: Xyzzy owns the shop hidden")
    assert "Xyzzy" in edition(project, "/note: Xyzzy keeps the shop hidden")[0]


def test_a_heading_that_warns_a_player_off_hides_its_section(project):
    assert_withheld(project, "### For later (Ana, don't read)\n\nXyzzy.")


def test_a_hidden_roll_is_withheld_since_rolls_happen_in_the_open(project):
    assert [problem.code for problem in assert_withheld(project, "/roll family won: Xyzzy | hidden")] == [
        "possible-secret"
    ]


def test_only_the_item_in_doubt_goes_from_a_list(project):
    public, [problem] = edition(project, "- Milk\n- Ida Grey\n  - Xyzzy\n- Eggs")
    assert "- Milk\\n- Eggs" in public and problem.place.line == FIRST_LINE + 1


def test_a_withheld_roll_still_counts(project):
    public, _ = edition(project, "/roll family 6 5 vs 4 4 3 2 1: to fool Ida\n/spend family +1")
    assert "'family': 3" in public and "fool" not in public


def test_a_name_is_kept_from_earlier_sessions_until_it_is_revealed(project):
    project.write("log/session-0.md", "Fog.\n\nIda Grey was there.")
    assert "was there" not in edition(project, "")[0]
    public, problems = edition(project, "Ida waits.\n\n## Next\nIt is Ida Grey!\n/reveal Ida")
    assert "was there" in public and "It is Ida Grey" in public and "waits" not in public
    assert [problem.code for problem in problems] == ["hidden-name"]


def test_a_later_edit_of_a_hidden_link_stays_hidden(project):
    assert_withheld(project, "/link Vern -> Marge: lover | hidden\n/link Vern -> Marge: Xyzzy | was")


@pytest.mark.parametrize(("keepers", "knowing"), [("Lois", ["Ben"]), ("Ana and Ben", ["Ana", "Ben"]), ("Anna", [])])
def test_who_is_said_to_know_does_or_there_is_a_warning(project, keepers, knowing):
    text = f"/fact Vern weird: Xyzzy | hidden: {keepers}"
    assert [player for player in ("Ana", "Ben") if "Xyzzy" in edition(project, text, player=player)[0]] == knowing
    assert [problem.code for problem in edition(project, text)[1]] == ([] if knowing else ["unknown-keeper"])


@pytest.mark.parametrize(
    ("name", "front"),
    [
        *(
            (name, "")
            for name in ("session-2-prep.md", "session-1 GM notes.md", "session-secrets.md", "session-2_DM.md")
        ),
        *(("session-2.md", f"---\n{key}\n---\n") for key in ("publish: false", "draft: true", "Private: Yes")),
    ],
)
def test_a_private_file_is_only_in_spoilers(project, name, front):
    project.write(f"log/{name}", f"{front}Xyzzy.\n/npc Orla Finch | author: Vern | hidden")
    public, _ = edition(project, "Orla Finch waves.")
    assert "Xyzzy" not in public and "Orla" not in public
    assert "Xyzzy" in edition(project, "", spoilers=True)[0]
    assert any(name in note and "private" in note for note in kitgen.replay("log").notes)


def test_a_heading_in_a_players_file_is_in_their_edition(project):
    project.write("log/secrets-ana.md", "## Xyzzy\nA thought.")
    assert ["Xyzzy" in edition(project, "", player=player)[0] for player in (None, "Ben", "Ana")] == [
        False,
        False,
        True,
    ]


SECRET_LINES = [
    "/secret Marge: Xyzzy did it.",
    "/agenda Vern: Xyzzy must go.",
    "/fact Vern weird: Xyzzy is near | hidden",
    "/note: Xyzzy is near | hidden",
    "/npc Xyzzy | author: Vern | hidden",
    "<!-- Xyzzy did it -->",
    "%% Xyzzy did it %%",
    "||Xyzzy did it||",
    ">!Xyzzy did it!<",
    "> [!secret] Xyzzy did it",
]


def at_a_mark(change):
    def mangle(line, which):
        marks = [mark.start() for mark in re.finditer(r"[^\w\s.]", line)]
        at = marks[which % len(marks)]
        return line[:at] + change(line[at]) + line[at + 1 :]

    return mangle


def in_the_cue(line, which):
    cue = re.search("(?i)secret|agenda|hidden", line)
    at = cue and cue.start() + 1 + which % 4
    return line[:at] + line[at + 1] + line[at] + line[at + 2 :] if cue else line


def wrapped(line, which):
    spaces = [space.start() for space in re.finditer(" ", line)]
    at = spaces[which % len(spaces)]
    return f"{line[:at]}\n{line[at + 1 :]}"


SLIPS_OF_THE_HAND = [
    at_a_mark(lambda mark: ""),
    at_a_mark(lambda mark: mark * 2),
    at_a_mark(" {} ".format),
    in_the_cue,
    wrapped,
]
WORK_OF_PROGRAMS = [
    lambda line: line,
    str.upper,
    lambda line: re.sub(r"\w", lambda first: first[0].upper(), line, count=1),
    lambda line: line.replace("--", "—"),
    lambda line: line.replace("-->", "→"),
    lambda line: line.replace(" ", "\xa0"),
    lambda line: line.replace("/", "／").replace("|", "｜").replace(":", "："),
    *(form.format for form in ("**{}**", "_{}_", "- {}", "1. {}", "    {}", "She left. {}")),
]


@settings(suppress_health_check=list(HealthCheck), max_examples=400)
@given(
    st.sampled_from(SECRET_LINES),
    st.sampled_from(SLIPS_OF_THE_HAND),
    st.integers(0, 20),
    st.sampled_from(WORK_OF_PROGRAMS),
)
def test_a_mangled_secret_is_never_published(project, line, slip, which, program):
    public, problems = edition(project, program(slip(line, which)))
    assert "xyzzy" not in (public + str(problems)).casefold()
