# The words that kitgen looks for in a campaign's notes. Those that mark a secret are in privacy.yaml.
# A list is words with spaces between them. Where it says "patterns", each is a regular expression.

# The other words for each status of an entry.
statuses:
  dead: deceased killed destroyed
  gone: missing lost left
  resolved: done closed completed
  open: alive active none

# Patterns for the last words of a folder's name, with the kind of entry that its notes are. The first that fits counts.
entry_folders:
  - [npc, "npcs?|non player.*"]
  - [pc, "pcs?|players?|party|heroes|player characters?"]
  - [group, "factions?|groups?|organi[sz]ations?|guilds?|clans?|famil(?:y|ies)"]
  - [place, "places?|locations?|settlements?|regions?|cities|towns?|districts?|geography|atlas|planets?|sectors?"]
  - [item, "items?|loot|treasures?|artifacts?|artefacts?|equipment|objects?|things"]
  - [thread, "quests?|threads?|vows?|missions?|mysteries"]
  - [npc, "people|persons?|characters?|cast|allies|enemies|villains?|connections"]

# Patterns for a part of the name of a folder of sessions.
session_folders: sess?i[oó]n sess[oõ]es sitzung séance sessies sesje journal recap \blogs?\b diary chronicle
# A folder with one of these in its name, such as "Arc Two", holds some of the sessions.
part_folders: arc act part season book chapter volume

# "Session Three" is session 3. The numbers count from zero.
before_a_spelt_number: session chapter
spelt_numbers: zero one two three four five six seven eight nine ten eleven twelve

# The words inside names, for telling whose tracker or roll a line means.
owners:
  articles: the a an
  # These can stand in small letters inside a person's name.
  particles: de del di du la le van von der den al el bin ibn ap
  # The name proper ends at one of these, as "Thorin" does in "Thorin of Erebor".
  connectives: of and in at on to for from with

# What kind of place a scene has is said before one of these: "bank" in "A bank on Market Street".
place_prepositions: in on at of near behind outside off by

# Patterns for words before a colon that are not a speaker's name: how they may end, and what they may be as a whole.
not_a_speaker:
  endings: said says reads? asks? asked
  labels: notes? n\.?b\.? p\.?s\.? title update edit

# Patterns for a picture's text that is no caption.
not_a_caption: [image, "alt(?: text)?", center, left, right]

# In Lonelog, a thread in one of these states is over.
closed_threads: closed abandoned done complete completed failed

# An apostrophe before one of these stands for missing letters, as in 'em, and does not open a quotation.
elisions: em til tis twas n cause bout round
