"""The game's fixed terms, each with the other ways that people write it."""

Terms = dict[str, tuple[str, ...]]

RATINGS: Terms = {"family": (), "nutty": ("nuttiness",), "weird": (), "money": ()}
ROLLED: Terms = {**RATINGS, "story": ()}
SCENES: Terms = {
    "wide-screen": (),
    "family": (),
    "money": (),
    "designated": (),
    "forgo": ("forego",),
    "ensemble": (),
    "reset": (),
}
GENRES: Terms = {
    "Hard SF": ("sf", "hard science fiction"),
    "Psycho-drama": ("drama",),
    "Allegory/Satire": ("satire",),
    "Comedy": (),
    "Thriller": (),
    "Horror": (),
}
# By victory points, from 1. More than 6 reads as 6.
FORMATS: Terms = {
    "Novel": (),
    "Novella": (),
    "Short story": (),
    "TV script": ("tv",),
    "Film novelisation": ("film novelization",),
    "Cult short story": (),
}
TEMPERAMENTS: Terms = {"up": (), "down": ()}
STANCES: Terms = {"supports": ("supportive",), "opposes": ("destructive", "opposed")}
PENS: Terms = {"blue": (), "red": (), "green": (), "black": (), "brown": (), "violet": ("purple",)}
MONEY_RESETS: Terms = {
    "fiction": ("character", "real"),
    "move": ("shift", "quadrant"),
    "enemy": ("new enemy",),
    "old-enemy": ("reveal", "existing enemy"),
    "organisation": ("organization",),
    "book": ("publish",),
}
REWARDS: Terms = {
    "step": ("goal", "sub-goal"),
    "problem": (),
    "secret": ("reveal",),
    "group": ("ask-group",),
    "npc": ("ask-npc",),
}
BEATS: Terms = {"backstory": (), "mention": (), "hint": ("weird",), "insight": (), "quote": ()}

LOWEST, HIGHEST = 0, 7
AFTER_RESET = {LOWEST: 4, HIGHEST: 3}
STARTING_RATINGS = [2, 2, 4, 6]
FACTS_AT_SETUP = {2: 3, 4: 2, 6: 1}
LINKS_AT_SETUP = 2
STEPS_IN_A_GOAL = 3
MOST_QUESTIONS = 20
