"""Find and read a campaign's files, whether they are one log, a folder of Markdown, or an Obsidian vault.

1. `home` finds the campaign that a path is part of, and `vault` lists its files.
2. `session_search` picks out the sessions, by what `session_names` reads in their names.
3. `notes` reads each file, with `properties` for its front matter and `wikilinks` for its links. `foreign_records`
   refuses a chat's export.
4. `privacy` decides whether the file is public, from the signs that `file_marks` finds.
5. `numbering` puts the sessions in order, and gives them their numbers and `titles`.
6. `pages` adds the other published notes.
"""
