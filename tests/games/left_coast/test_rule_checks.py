"""In these logs `//` is a line break, and `!` marks the line at which the check should fire."""

import pytest

import kitgen

NEW = """/author Vern K. Dace | player: Ana | gm: Ben | family: 2 | nutty: 4 | weird: 6 | money: 2
/author Lois T. Quill | player: Ben | gm: Cy | family: 4 | nutty: 2 | weird: 2 | money: 6
/author Ray J. Moss | player: Cy | gm: Ana | family: 4 | nutty: 2 | weird: 2 | money: 6
/goal Vern: Finish the novel | steps: a; b; c
/npc Marge | author: Vern | quadrant: family
/npc Pell | author: Vern | quadrant: weird
/fact Vern money: Behind on the rent
/fact Lois nutty: Never sleeps
/link Vern -> Marge: tenant
"""
RESUMED = NEW + "/set Vern | money: 2\n"
SCENE = "/scene wide Vern // "
WON = SCENE + "/roll family won 3 // "
LOST = SCENE + "/roll family lost 3 // "
MONEY = "/set Vern | unlocked // /scene money Vern // "
SEVEN = "/set | story: 6 // " + WON + "/spend story // "
OTHERS = "/scene wide Lois // /scene wide Ray // "
DESIGNATED = "/next Pell | designated // "
BOOK = "/set Vern | money: 0 // !/scene money reset Vern | option: book // "

AT_THE_START = [
    ("!/author Al B. Cole | family: 5 // " + SCENE, "2, 2, 4 and 6"),
    (SCENE + "!/author Al B. Cole | family: 6 | money: 6", "2, 2, 4 and 6"),
    ("!/scene family Vern", "first round"),
]
BREACHES = [
    ("/player Ana | pen: red // !/player Ben | pen: red", "Ana has the red one"),
    ("/player Ana | left // !/player Ben | absent", "two players"),
    ("!/author Vern | gm: Ana", "never their own"),
    ("!/npc Marge | look: zzyzx", "zzyzx"),
    ("!/npc Sid | author: Vern | owner: Ana", "never belongs"),
    (SCENE + "!/npc Marge | quadrant: money", "changes quadrant only"),
    (SCENE + "!/npc Marge | owner: Cy // /cut", "after the scene has ended"),
    ("/secret Marge | stance: supports // " + SCENE + "!/secret Marge | stance: opposes", "changes sides"),
    ("/reveal Marge | stance: supports // " + SCENE + "!/secret Marge | stance: opposes", "changes sides"),
    ("!/npc Marge | hidden", "already knows"),
    ("!/goal Lois: Wake | steps: a; b", "this has 2"),
    (SCENE + "!/goal Vern: Rest | steps: a; b; c // /scene wide Lois", "a new goal comes"),
    (SCENE + "!/goal Vern: novel | done", "advances only"),
    ("/goal Vern: novel | done: 3 // !/goal Vern: novel | focus", "already achieved"),
    ("/goal Vern: novel | done: 3 // " + SEVEN + "!/reward step", "already achieved"),
    (SCENE + "!/fact weird: A hum", "only the GM writes"),
    (SCENE + "/fact money: One // !/fact money: Two", "one free fact"),
    (SCENE + "!/fact money: Evicted | was: rent", "a fact changes"),
    ("!/link Marge -> Marge", "two different"),
    (SCENE + "!/link Vern -> Pell", "only the GM writes"),
    (SCENE + "!/link Vern -> Marge: debtor | was", "a connection changes"),
    (SCENE + "!/next Pell | designated", "GM's victory point"),
    (SCENE + "/next Pell // /next Marge // !/next rent", "one entry each"),
    (SCENE + "/next Pell | by: Ana // !/next Marge | by: Ana", "one entry each"),
    ("/player Ben | absent // !/scene wide Vern", "Ben is away"),
    (SCENE + "!/turn Vern", "second scene"),
    (SCENE + "!/scene wide Vern", "Lois T. Quill and Ray J. Moss"),
    ("!/scene forgo Vern | for: Vern", "another player's"),
    ("/end early // !/scene wide Vern", "session is over"),
    (SEVEN + "!/scene wide Lois", "session is over"),
    ("!/scene nutty reset Vern", "Nutty is 4"),
    ("/set Vern | weird: 7 | money: 0 // !/scene money reset Vern", "Weird's comes first"),
    ("/set Vern | nutty: 7 // !/scene reset Vern | questions: 21", "20 questions"),
    ("/set Vern | nutty: 0 // !/scene wide Vern", "starts with a reset"),
    ("/set Vern | weird: 7 // !/scene reset Vern | with: Pell, Vern", "without the Author"),
    (BOOK + "/problem: a // /problem: b // /problem: c", "brings two more"),
    ("!/scene money Vern", "Family scene or Family roll first"),
    (MONEY + OTHERS + "!/scene money Vern", "Family scene or Family roll first"),
    (DESIGNATED + "!/scene wide Vern", "Designated scene with Pell"),
    ("!/scene wide Vern | offered: Marge | with: Pell", "were offered"),
    ("!/scene wide Vern | genre: horror", "pitched only"),
    (SCENE + "!/roll family 654 v 44321", "rolls 2 dice against 5, and this is 3 against 5"),
    (SCENE + "!/roll family 65 v 44321 lost", "the player wins 2"),
    (SCENE + "!/roll family 65 v 44321 won 1", "the player wins 2"),
    (SCENE + "!/roll family 61 v 44321 critical", "in a critical"),
    (SCENE + "!/roll money won 1", "only in a Money scene"),
    (SCENE + "/set | nutty: 7 // !/roll nutty 654321 v 1", "locked"),
    (SCENE + "!/roll family won | bonus: banked", "0 banked dice"),
    ("/sell Dust | author: Vern | points: 1 // " + SCENE + "!/roll family won | bonus: Dust x2", "1 bonus dice left"),
    (SCENE + "!/roll family won | bonus: sleeps", "not Ben's"),
    (SCENE + "!/roll family won | bonus: rent; tenant", "one bonus die"),
    (MONEY + "/roll money won 2 // !/sell Dust | format: novel", "a Novella, not a Novel"),
    (MONEY + "/roll money won 2 // /sell Dust // !/sell Ash", "sells one story"),
    (MONEY + "/roll money lost // !/sell Dust", "sold by winning"),
    (MONEY + "/roll money lost // !/spend story", "makes a character real"),
    (WON + "!/spend story // /cut", "after the scene has ended"),
    (WON + "!/spend story | by: gm", "only the winner"),
    (SCENE + "/roll family won 1 // /spend story // !/spend nutty +1", "spends more"),
    (WON + "!/spend bank", "only a GM"),
    (WON + "/spend story // !/spend story", "different option"),
    (WON + "/spend nutty +1 // /spend story // !/spend nutty -1", "one direction"),
    (WON + "!/spend fact weird: A hum", "only the GM writes"),
    (WON + "!/spend Ray nutty +1", "their GM's Author's"),
    (LOST + "/spend weird +1 // !/spend weird -1", "stays there until it has been reset (house rule)"),
    (LOST + "!/spend story -1", "never falls below 1"),
    ("/set | story: 3 // " + WON + "!/spend story -1", "only a GM's can lower it"),
    (SEVEN + "/roll nutty lost 1 // !/spend story -1", "stops at 7"),
    ("/set | story: 6 // " + LOST + "!/spend story +2", "stops at 7"),
    ("/set Vern | nutty: 7 // /scene reset Vern // /roll family won 1 // !/spend story", "on the Family rating"),
    ("/scene forgo Lois | for: Vern // /roll family won 1 // !/spend story", "on Lois T. Quill's ratings"),
    (SCENE + "!/reward step", "Story is 1"),
    (SEVEN + "!/reward group Lois: Yes.", "goes to Ana"),
    (SEVEN + "/reward step // !/reward step", "only one reward"),
    (SEVEN + "!/advance Vern: A hum", "does not advance"),
    (SEVEN + "/advance Lois: A hum // !/advance Lois: A glow", "once"),
    (WON + "!/end", "/end early"),
]
OMISSIONS = [
    ("!/author Al Cole", "single letter"),
    ("!/author Al B. Cole | type: Woman Pretending to be a Man // " + SCENE, "money or gm or goals or persona"),
    ("!/author Al B. Cole | family: 6 // " + SCENE, "Family 6 puts 1 on the chart"),
    ("!/author Al B. Cole | player: Di // " + SCENE, "draws 2 connections"),
    ("!/npc Sid | author: Vern | quadrant: money", "no temperament or thing"),
    ("!/goal Lois: Wake", "three steps"),
    ("!/reveal Marge", "holds no secret"),
    ("/reveal Marge: A spy. // !/reveal Marge", "already been revealed"),
    ("/need Vern: rent // !/scene wide Vern", "Family scene comes next"),
    (DESIGNATED + ("/scene family Vern // " + OTHERS) * 2 + "!/scene family Vern", "twice already"),
    ("!/scene wide Vern // /beat hint: Fog.", "a /beat backstory and a /beat mention"),
    ("!/scene weird reset Vern | with: Pell", "a Designated entry"),
    ("!/scene weird reset Vern", "about an NPC"),
    ("!/scene family reset Vern", "a link to another Author"),
    ("!/scene money reset Vern", "a changed connection"),
    (BOOK + "/problem: a", "brings two more"),
    (SCENE + "!/roll family won 2 // /spend story", "1 of this roll's"),
    (SCENE + "!/roll family lost 1 critical", "a critical gives"),
    (SCENE + "/roll family lost: to stay // !/roll family won: To stay", "tried twice"),
    (SCENE + "!/roll family won | bonus: a hunch", "not on the chart"),
    (SCENE + "!/spend story", "no roll"),
    (MONEY + "!/sell Dust", "what format"),
    (SCENE + "!The end.", "no /end"),
    (SEVEN + "!/end", "takes a /reward"),
    (SEVEN + "!/end", "Lois T. Quill gains a new goal"),
    (SEVEN + "!/end", "Lois T. Quill's GM has no /advance"),
]
LEGAL = [
    "/set | story: 3 // " + LOST + "/spend Lois nutty +1 // /spend Ray nutty -1 // /spend story -1",
    WON + "/cut // /spend story // /spend Lois nutty +1 // /spend story // /npc Marge | owner: Cy",
    LOST + "/spend story +2 // /spend weird: A hum // /fact money: Free // /next Marge | by: Ana // /next Pell",
    LOST + "/spend designate Pell // " + OTHERS + "/scene designated Vern // " + OTHERS + SCENE,
    SCENE + "/roll family 65 v 44321 // /goal: Rest | steps: a; b; c // " + OTHERS + "/scene money Vern",
    SCENE + "/roll family lost 1 // /roll nutty won 1 // /spend story | by: player // /spend bank",
    SCENE + "/roll family won 1 // /spend family +1 // /roll family 65 v 44321",
    MONEY + "/roll money lost 2 // /spend npc Ohm | quadrant: weird // /spend story",
    MONEY + "/roll money 654 v 33321 | bonus: rent // /sell Dust | format: short // /spend money +1",
    "/set Vern | weird: 7 // /scene reset Vern | with: Pell // /next Pell | designated // /scene designated",
    "/set Vern | family: 0 // /scene reset Vern // /roll family 6 v 554321 // /link Vern -> Marge: foe | was",
    "/set Vern | nutty: 7 // /scene reset Vern // /scene family Vern // /roll family won 1 // /spend family +1",
    "/scene forgo Lois | for: Vern // /roll family won 2 // /spend story // /spend Lois money -1 // " + SCENE,
    "/player Ben | absent // /scene wide Vern | gm: Cy // /roll family won // /spend Ray nutty +1",
    SCENE + "/scene wide Lois // /player Cy | left // " + SCENE,
    SEVEN + "/reward step // /advance Lois: A hum // /goal Vern: Rest | steps: a; b; c // /end",
]


def check(project, start, log, **options):
    lines = (start + log.replace(" // ", "\n")).split("\n")
    marked = next((number for number, line in enumerate(lines, 1) if line.startswith("!")), None)
    file = project.write("log.md", "\n".join(line.removeprefix("!") for line in lines))
    return marked, kitgen.check(file, **options)


@pytest.mark.parametrize(
    ("start", "log", "rule"),
    [(NEW, *line) for line in AT_THE_START]
    + [(NEW, SCENE + OTHERS + "!/scene designated Vern", "has none")]
    + [(RESUMED, *breach) for breach in BREACHES],
    ids=lambda value: value[-30:] if "\n" not in value else "",
)
def test_a_breach_is_one_warning_at_its_line(project, start, log, rule):
    line, problems = check(project, start, log, spoilers=True)
    assert [(problem.place.line, problem.severity) for problem in problems] == [(line, "warning")]
    assert rule in problems[0].message


@pytest.mark.parametrize(("log", "lack"), OMISSIONS, ids=[lack for _, lack in OMISSIONS])
def test_an_omission_is_reported_only_on_request(project, log, lack):
    line, problems = check(project, NEW, log, thorough=True)
    assert any(problem.place.line == line and lack in problem.message for problem in problems)
    assert not any(lack in problem.message for problem in check(project, NEW, log)[1])


@pytest.mark.parametrize("log", LEGAL)
def test_legal_play_raises_nothing(project, log):
    assert check(project, RESUMED, log, spoilers=True)[1] == ()


def test_a_problem_from_an_earlier_session_cannot_be_removed(project):
    project.write("log/session-1.md", NEW + "/problem Vern: Owes Sid")
    project.write("log/session-2.md", "/problem Vern: Gout\n/problem Vern: Gout | solved\n/problem Vern: Sid | solved")
    [problem] = kitgen.check("log")
    assert (problem.place.line, "arose in this session" in problem.message) == (3, True)
