"""The Markdown that logs, rulebooks and sheets share.

`dialect` makes the parser, with the extensions `callouts`, `highlights` and `tasks`. `front_matter` and `comments`
work on the text before it is parsed.
"""
