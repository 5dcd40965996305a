"""Recognise the words and signs by which a writer says "not for the players". `read` and `secrecy` both use them.

- `vocabulary` looks words up in `content/privacy.yaml`.
- `phrases` judges a few words, such as a heading or a file's name, and `notices` a sentence that warns players off.
- `labels` finds a label such as "(GM only)" in prose, with the help of `cue_words` and `fragments`.
- `speakers` tells a GM who speaks in a transcript from such a label.
- `foreign_marks` finds broken comments and spoiler marks, and those of other programs.
- `hidden_names` finds a hidden person's name in a public line.
- `spoiler_spans` wraps the hidden words of a text, so that they can be removed for an edition later.
"""
