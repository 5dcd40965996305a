"""The second pipeline: a record of play becomes summaries, a chart, a book and a site.

`pipeline.py` takes a log down the stages, in order:

1. `read`: a folder of notes becomes sessions of events.
2. `secrecy`: passages that look meant to be secret are withheld.
3. `replay`: the events are played onto a game's table, which tells their story.
4. `summarise`: each session is arranged for telling, as one edition may see it.
5. `publish`: templates make the documents, and a last gate looks for secrets in them.

`model` has the values that the stages pass on, and `marks` knows the words and signs that mean "keep out". `maps` draws
webs of people. `any_game` is the game of every log that names no other, and `new` starts a campaign or a session.
"""
