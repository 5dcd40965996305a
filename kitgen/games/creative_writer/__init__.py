"""Creative Writer, a board game by Curufea. `game` is what kitgen calls.

- `content` checks a kit by the rules, with `terms`, `effects`, `cards` and `board`.
- `log` replays a logged game, and `write_ups` lists the documents that it becomes.
- `play` has the rules engine and its bots, and `playtest` reports on many of their games.
- `scoring` has the numbers that `log` and `play` share.
"""
