"""Withhold the passages that look meant to be secret, even where the writer has mistyped the mark.

`passages` cuts a session into the smallest parts that can be withheld, and `screening` judges each before the replay.
`record` is where the replay then notes which words were hidden, for the last check on the finished files.
"""
