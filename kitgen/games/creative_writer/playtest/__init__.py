"""`kitgen playtest`: have bots play many games, and report on the deck and the board.

`running` calls the stages in order:

1. `tally` plays the games and counts what happens.
2. `figures` turns the counts into shares and averages.
3. `flags` picks out the figures that suggest a fault in the design.
4. `game_log` writes the first game as a log, if that was asked for.
"""
