"""The problems of a campaign that a click can answer."""

import json
import re

from kitgen.base.problems import Problem
from kitgen.campaign.replay.playing import Replay
from kitgen.studio.questions import Question, Reply


def question_for(problem: Problem, played: Replay | None) -> Question | None:
    message = problem.message
    if asked := re.match(r'(may the players read (".+?")\? .+?)\. Write one of these', message):
        name = json.loads(asked[2])
        answers = ("Yes, publish it", "publish"), ("No, keep it back", "withhold")
        return Question(f"M{asked[1][1:]}.", [Reply(label, action, {"name": name}) for label, action in answers])
    if message.startswith("which folder has the sessions"):
        folders = re.findall(r'"(.+?)" \((\d+)\)', message)
        replies = [
            Reply(f"{name} ({count})", "set_setting", {"key": "sessions", "value": name}) for name, count in folders
        ]
        return Question("Which folder has the sessions that were played? Its notes are published.", replies)
    if gone := re.match(r'there is no "(.+)"; if it has been renamed', message):
        text = f"You decided about “{gone[1]}”, which is gone. If it was renamed, decide again about its new name."
        return Question(text, [Reply("Forget that decision", "forget", {"name": gone[1]})])
    for decision in played.campaign.settings.hide if played else ():
        if decision.text.place == problem.place and problem.code == "private-or-public":
            text = f"You hid “{decision.text}” in {decision.note}, and it has been rewritten or deleted."
            text += " If it is still there, hide it again first."
            return Question(text, [Reply("Done: forget the old words", "unhide", {"text": str(decision.text)})])
    return None
