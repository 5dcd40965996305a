"""Read the mechanics that other programs write into notes.

1. `passages` finds the blocks and spans of mechanics in a passage, and tells the rest as prose.
2. `iron_vault`, `lonelog` and `lonelog_tags` parse them into the values of `mechanics`.
3. `passage_player` plays those values onto the table.
"""
