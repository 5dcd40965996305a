"""The rules engine, and the bots that play by it. It reads and writes no files, and a seed repeats its game.

1. `pieces` turns a kit's content into cards and squares.
2. `table` holds one game, and has a method for each legal move.
3. `turns` plays the game, and asks each player's strategy for its choices.

`sensible` is the default strategy, and `strategies` has the others.
"""
