"""The game of every log that names no bundled one: people, places, rolls and trackers, from notes of any system.

`game` plugs it in. It adds to two of the pipeline's stages:

1. Replay. `table` plays the events. It uses `entries` for links, `pictures` and `attachments` for files, `tidying` for
   prose, `scores` for rolls and trackers, and `notations` for other programs' mechanics. `view` is the state it gives
   out.
2. Publishing. `summaries` arranges each session, `entry_pages` gathers a page for each entry, `world_map` draws the
   map, and `documents` lists the files to make.
"""
