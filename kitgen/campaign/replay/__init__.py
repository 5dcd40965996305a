"""Play a campaign's events onto a game's table, which keeps the state and tells the story.

`playing` runs the first four stages:

1. `session_loop` goes through the sessions in order.
2. `referee` hands each event to the table, and deals with those that are withheld or refused.
3. `table` calls the game's function for the event's verb. `world` adds the people and links that most games need.
4. `hidden_name_lines` withholds any public line that names a hidden person, and the campaign is then played again.
5. `reporting` passes on the problems that an edition may be told of, including the notes of `lost_slashes`.
6. `redaction` cuts the story down to what an edition may see.
"""
