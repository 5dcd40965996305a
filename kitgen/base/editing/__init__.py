"""Edit a user's file so that only the edited text differs, with undo and redo.

1. `text_files` reads a file, and remembers its encoding and line ends.
2. `csv_edits` or `yaml_edits` works out a `Change`. For YAML, `yaml_nodes` finds where each value is written, and
   `yaml_writing` spells the new ones.
3. `history` writes the changes to disk, and can take them back.
"""
