"""Logs: the notation, editions, and the story that a replay tells. Nothing here knows a game."""
