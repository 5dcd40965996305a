"""A campaign's files, however they are laid out: one log, a folder of Markdown, or an Obsidian vault.

`surroundings` finds the campaign that a path is part of, and `session_search` its sessions. `notes` reads each file,
`privacy` says whether it is public, and `numbering` puts the sessions in order. `pages` adds the other published notes.
"""
