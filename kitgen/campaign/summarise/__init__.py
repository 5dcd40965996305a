"""Arrange each session of a replay for the templates, as one edition may see it.

1. `views` takes a copy of the story and the state at the end of each session.
2. `summaries` arranges a session into scenes, passages, badges and a cast.
3. `portrait_choice` gives each person a portrait that is unlike the others.
"""
