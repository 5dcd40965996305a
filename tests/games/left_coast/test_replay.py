import json
import re
from pathlib import Path

import pytest
import yaml
from checkout import ROOT
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import kitgen
from kitgen.base.problems import InputError, Problems
from kitgen.campaign.model.editions import Edition
from kitgen.campaign.pipeline import Request, replay_log
from kitgen.campaign.read.loading import load_campaign
from kitgen.campaign.read.notation.sessions import parse_session
from kitgen.campaign.replay.session_loop import play_sessions
from kitgen.games.left_coast.log.table import LeftCoastTable

DOCS = (ROOT / "docs/logs.md").read_text(encoding="utf-8")
EXAMPLES = [line.replace("\\|", "|") for line in re.findall(r"`(/(?!verb)\w+[ :][^`]*)`", DOCS)]
START = """/author Vern K. Dace | player: Ana | gm: Ben | family: 2 | nutty: 4 | weird: 6 | money: 2
/author Lois T. Quill | player: Ben | gm: Ana | family: 4 | nutty: 2 | weird: 2 | money: 6
/goal Vern: Write well | steps: a; b; c
/npc Marge O'Hara | author: Vern | quadrant: family | thing: A leaking roof
/fact Vern money: Late with the rent
"""
VERN, MARGE = "Vern K. Dace", "Marge O'Hara"
SCENE = "/scene family Vern // "
MONEY = "/scene money Vern // "


def state(project, log, **options):
    return kitgen.replay(project.write("log.md", START + log.replace(" // ", "\n")), **options).data


def at(data, path):
    for key in path.split("/"):
        data = data[int(key)] if isinstance(data, list) else data[key]
    return data


def vern(path):
    return f"authors/{VERN}/{path}"


@pytest.mark.parametrize(
    ("log", "path", "value"),
    [
        *[
            (SCENE + f"/roll family {dice}", "conflicts/0/points", 2)
            for dice in ("6 5 2 vs 4 3", "6,5,2 v 4,3", "652 VS. 43", "652v43", "won 2", "Vern lost by 2")
        ],
        (SCENE + "/roll family won 2", "conflicts/0/verified", False),
        (SCENE + "/roll family 65 v 44321", "conflicts/0/critical", True),
        (SCENE + "/roll family 65 v 44321 lost 1", "conflicts/0/winner", "gm"),
        (SCENE + "/roll family won 3 // /spend story", "turn/unspent", 2),
        ("/set Vern | banked: 2 // " + SCENE + "/roll family 64 v 64 | bonus: banked", vern("banked"), 2),
        ("/set Vern | banked: 2 // " + SCENE + "/roll family 65 v 64 | bonus: banked", vern("banked"), 1),
        (SCENE + "/roll family lost // /spend bank", "authors/Lois T. Quill/banked", 1),
        ("/scene family Lois | gm: Ben // /roll family lost // /spend fact money: Tax", "facts/1/owner", "Ben"),
        (SCENE + "/roll family lost 3 // /spend weird +3", vern("ratings/weird"), 7),
        (SCENE + "/roll family lost 3 // /spend family -2 // /spend weird up", vern("resets_due"), ["weird", "family"]),
        ("/set Vern | family: 0 // /scene reset Vern // /spend family +1", vern("ratings/family"), 5),
        ("/set Vern | money: 7 // /scene reset Vern", vern("ratings/money"), 3),
        ("/set Vern | weird: 7 // /scene reset Vern", "turn/current", VERN),
        (SCENE, "turn", {"round": 1, "current": "Lois T. Quill", "waiting": ["Lois T. Quill"], "unspent": 0}),
        (
            "/set Vern | nutty: 7 // /scene wide Lois // /scene reset // /roll family won // " + SCENE,
            "turn/current",
            "Lois T. Quill",
        ),
        (SCENE, vern("money_unlocked"), True),
        (SCENE + MONEY, vern("money_unlocked"), False),
        (MONEY + "/roll money lost // /spend npc Ohm", vern("ratings/nutty"), 5),
        (MONEY + "/roll family won // /spend story // /roll money lost", vern("ratings/nutty"), 5),
        (MONEY + "/roll money lost // /spend npc Ohm", "npcs/Ohm/origin", "fiction"),
        (MONEY + '/roll money won 7 // /sell "Dust: A Novel"', vern("works/0/format"), "Cult short story"),
        (MONEY + "/roll money won 3 // /sell Dust // /roll story won | bonus: Dust x2", vern("works/0/dice_left"), 1),
        (SCENE + "/need: gin", vern("needs_money_for"), "gin"),
        (MONEY + "/need: gin // /roll money won // /spend money +1", vern("needs_money_for"), ""),
        (SCENE + "/reward step", vern("goals/0/steps/0/done"), True),
        ("/problem Vern: Gout // /problem Vern: A limp | was: gout", vern("problems"), ["A limp"]),
        ("/next Marge // /scene wide Vern | with: Marge", "next_scenes", []),
        ("/next Marge // /scene wide Lois | with: Marge", "next_scenes/0/subject", MARGE),
        ("/fact Lois nutty: Evicted | was: rent", "facts/0/author", "Lois T. Quill"),
        (
            "/link Vern -> Marge: a // /link Marge -> Vern: b // /link Vern -> Marge: c | was: a",
            "connections/0/label",
            "c",
        ),
        ("/link Vern -> Marge: a // /link Vern -> Marge: b", "connections/1/label", "b"),
        *[(f"/npc {name} | mind: Rain", f"npcs/{MARGE}/mind", "Rain") for name in ("O'Hara", "O’Hara", "o'hara")],
        ("/npc Marge | mind: Rain // /npc Marge | mind: Hail", f"npcs/{MARGE}/mind", "Hail"),
        ("/npc Marge | mind: Rain", f"npcs/{MARGE}/thing", "A leaking roof"),
        ("/npc Marge: Young | author: Lois | quadrant: money", f"npcs/{MARGE}/quadrant", "family"),
    ],
)
def test_what_follows_from_a_log(project, log, path, value):
    assert at(state(project, log), path) == value


@pytest.mark.parametrize(
    ("log", "advice"),
    [
        ("/rol family won", 'did you mean "/roll"'),
        ("/link Marg -> Vern: x", f'did you mean "{MARGE}"'),
        ("/npc Tom O'Hara // /link O'Hara -> Vern: x", f'"{MARGE}" or "Tom O\'Hara"'),
        ("/rename Marge: Peg // /link Marge -> Vern: x", 'did you mean "Peg"'),
        ("/fact Vern money: x | was: rant", 'did you mean "Late with the rent"'),
        ("/npc Marge | quadrnt: money", 'did you mean "quadrant"'),
        (SCENE + "/roll family 7 v 1", "1 to 6"),
        (SCENE + "/spend family", "which way"),
        (SCENE + "/spend family +0", "which way"),
        (SCENE + "/spend story x2", "story +2"),
    ],
)
def test_an_error_says_where_and_what_to_do(project, log, advice):
    with pytest.raises(InputError) as refused:
        state(project, log)
    [error] = [problem for problem in refused.value.problems if problem.severity == "error"]
    assert error.place.line == 6 + log.count(" // ")
    assert advice in error.message


def test_a_renamed_or_merged_person_keeps_their_portrait_and_links(project):
    log = """/npc The Caller | author: Lois | alias: Voice
        /link Voice -> Lois: rings
        /next Caller
        /rename Marge: Peg Kelly
        /rename Caller: Peg Kelly
        /link Lois -> Voice: visits | was
        /scene wide Lois | with: Peg"""
    view = replay_log(project.write("log.md", START + log), Request(Edition()), Problems()).table.view(Edition())
    assert [(npc.name, npc.likeness.seed) for npc in view.npcs] == [("Peg Kelly", MARGE)]
    assert [(connection.ends, connection.label) for connection in view.connections] == [
        (("Peg Kelly", "Lois T. Quill"), "visits")
    ]
    assert view.next_scenes == ()


def test_prose_and_rolls_keep_their_order(project):
    file = project.write("log.md", START + "## One\n/scene wide Vern\nBefore.\n/roll family won\nAfter.")
    scene = replay_log(file, Request(Edition()), Problems()).table.scene
    assert (scene.number, scene.title, [beat.kind for beat in scene.beats]) == (1, "One", ["prose", "roll", "prose"])


@pytest.fixture
def campaign(project):
    won = "/roll family won 2\n/spend story\n/spend nutty -1\n"
    project.write("log/session-1.md", f"{START}/scene wide Vern\n{won}/next Marge\n## Two\n/scene wide Lois\n{won}")
    project.write("log/session-2.md", f"/scene money Vern\n/scene family Lois\n{won}")


@pytest.mark.parametrize(
    ("moment", "story", "nutty"),
    [
        ("1.0", 1, [4, 2]),
        ("1.1", 2, [3, 2]),
        ("1.2", 3, [3, 1]),
        ("1", 3, [3, 1]),
        ("2.1", 1, [3, 1]),
        (None, 2, [3, 0]),
    ],
)
def test_the_state_as_of_any_scene(campaign, moment, story, nutty):
    result = kitgen.replay("log", at=moment, strict=True).data
    assert (result["story"], [author["ratings"]["nutty"] for author in result["authors"].values()]) == (story, nutty)


def test_a_session_file_follows_its_earlier_siblings_only(campaign):
    assert kitgen.replay("log/session-1.md").data == kitgen.replay("log", at="1").data
    assert at(kitgen.replay("log/session-2.md").data, "next_scenes/0/subject") == MARGE


@pytest.mark.parametrize("start", ["---\nsession: 7\n---\n/author Vern | money: 5", "/author Vern\n/set | money: 5"])
def test_a_log_can_start_in_mid_campaign(project, start):
    log = "\n/set | unlocked\n/sell Dust | points: 3 | dice: 1\n/scene money\n/roll money 654321 v 11 | bonus: Dust"
    result = kitgen.replay(project.write("log.md", start + log), strict=True).data
    assert at(result, "authors/Vern/works/0/dice_left") == 0


@pytest.mark.parametrize(("suffix", "dump"), [("json", json.dumps), ("yaml", yaml.safe_dump)])
def test_programs_get_the_same_state(project, suffix, dump):
    log = """/link Vern -> Marge: tenant // /link Vern -> Marge: debtor | was // /goal Vern: well | done | focus
        /scene wide Vern | with: Marge // /roll family 65 v 44321 // /spend story // /secret Marge: A spy. | hidden"""
    typed = state(project, log, spoilers=True)
    _, events = parse_session(Path("log.md").read_text(), Path("log.md"), Problems())
    listed = [
        {"verb": event.verb, "words": event.words, "text": event.text}
        | {key: event.listed(key) if ";" in value else value or True for key, value in event.fields.items()}
        for event in events
    ]
    assert kitgen.replay(project.write(f"log.{suffix}", dump(listed)), spoilers=True).data == typed


@pytest.mark.parametrize("example", EXAMPLES)
def test_each_example_in_the_docs_does_something(project, example):
    def played(log):
        table = replay_log(project.write("log.md", log), Request(Edition()), Problems()).table
        return table.view(Edition(spoilers=True)), table.stories, table.current is None

    before = START + "/secret Marge: A spy.\n/agenda Vern: To win.\n/scene money Vern\n/roll money lost 2\n"
    assert played(before + example) != played(before)


def test_the_docs_show_every_verb():
    assert {re.match(r"/(\w+)", example)[1] for example in EXAMPLES} == {*LeftCoastTable.VERBS, "note"}


@pytest.mark.parametrize(("language", "suffix"), [("markdown", "md"), ("yaml", "yaml")])
def test_the_whole_sessions_in_the_docs(project, language, suffix):
    [text] = re.findall(rf"```{language}\n(.*?)```", DOCS, re.DOTALL)
    assert at(kitgen.replay(project.write(f"log.{suffix}", text), strict=True).data, "conflicts/0/points") == 2


NAMES = "Vern,Lois,Marge,Marge O'Hara,Ida,Ana,Ben,rent"
TERMS = "family,nutty,weird,money,story,reset,forgo,designated,fact,link,npc,bank,designate,step,secret"
SCRAPS = ',->,+1,-2,0,7,65 v 41,won,lost 2,",²'
WORDS = st.sampled_from(f"{NAMES},{TERMS},{SCRAPS}".split(","))
PHRASES = st.lists(WORDS, max_size=3).map(" ".join)
SENSIBLE = st.sampled_from(
    [
        *EXAMPLES,
        "## Next",
        "/rename Ida: Marge O'Hara",
        "/rename Marge: Vern K. Dace",
        "/link Ida -> Marge",
        "/next Ida",
        "/reveal Ida",
        "/npc Ida | hidden",
        "/scene wide Vern | with: Ida",
        "/rename Ida: Sid Brandt",
        "/next Ida | drop",
    ]
)


@st.composite
def soup(draw):
    verb = draw(st.sampled_from(sorted(LeftCoastTable.VERBS)))
    head = draw(SENSIBLE | st.builds(f"/{verb} {{}}: {{}}".format, PHRASES, WORDS))
    verb = LeftCoastTable.VERBS.get(re.findall(r"\w+", head)[0])
    keys = st.lists(st.tuples(st.sampled_from([*(verb.keys.split() if verb else ()), "hidden"]), WORDS), max_size=2)
    return head + "".join(f" | {key}: {value}" for key, value in draw(keys))


@settings(suppress_health_check=list(HealthCheck))
@given(st.lists(SENSIBLE | soup(), min_size=12, max_size=30), st.lists(SENSIBLE | soup(), max_size=5))
def test_any_soup_of_events_gives_a_state_and_located_problems(project, lines, private):
    project.write("log/session-1.md", START + "\n".join(lines))
    project.write("log/secrets-ben.md", "\n".join(private))
    table = LeftCoastTable()
    play_sessions(load_campaign("log", Problems()), table, Edition())
    assert all(remark.problem.place.line for remark in table.remarks)
    for edition in (Edition(), Edition("Ana"), Edition("Ben"), Edition(spoilers=True)):
        assert table.view(edition).as_json()["authors"]
