"""Rows and Jinja templates become HTML, in a sandbox.

1. `fields` wraps a row's values for templates.
2. `templates` renders them. A template can call the filters and functions of `vocabulary` and `phrases`.
3. The `markup` filter turns emphasis and icon names into HTML, after `symbols` has replaced a kit's own signs.

`markdown` and `rulebook_text` make HTML of a kit's Markdown. `new_files` fills in the templates for a new project.
"""
