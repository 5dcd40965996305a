"""The values that a campaign's stages pass on.

`events` are what a log is read into, `story` is what a replay tells, and `editions` says who may see what. `names`
finds things by name, and `note_words` has the lists of words that are looked for in notes.
"""
