"""What any campaign has: people and their other names, the links between them, and their secrets.

`entries` has the values, and `world` is the table that holds and finds them. `people`, `links` and `secrets` change
them, and `views` copies out what an edition may see. `story_table` joins these into a table that a new game can extend.
"""
