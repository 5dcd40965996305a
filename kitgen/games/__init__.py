"""The bundled games, each with only what is its own: its rules, its bots and its chart.

Each folder has a `game.py`, whose `GAME` implements `kitgen.base.plugins.game.Game`. The game without rules is
`kitgen.campaign.any_game`.
"""
