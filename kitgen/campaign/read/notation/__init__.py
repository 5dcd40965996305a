"""Parse a session as it is typed at the table: Markdown, with one line for each event.

`sessions` runs the stages:

1. `comments` takes the comments out.
2. `lines` splits the text, and marks what spoiler bars and `stretches` hide.
3. `structure` groups the lines into blocks, and marks the hidden sections, callouts and tasks.
4. `event_lines` parses each `/verb` line. `story_events` makes events of the other blocks, once `definitions` has
   written out their reference links and footnotes.
"""
