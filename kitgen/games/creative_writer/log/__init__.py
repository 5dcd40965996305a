"""Replay a logged game of Creative Writer.

1. `table` plays each event. It looks names up in `catalogue`, and checks each book with `manuscripts`.
2. `view` is the resulting state, for templates and `kitgen state`.
3. `race` plots the players' cash from that state.
"""
