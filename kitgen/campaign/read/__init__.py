"""Read a campaign's files into sessions of events.

`finding` decides which log the user means, and `loading` then runs the stages:

1. `settings` reads `campaign.yaml`, which the command's `choices` overrule.
2. `vaults` finds the files, with the help of `file_kinds`, and decides which are public.
3. `notation` parses Markdown into events, and `event_lists` does the same for YAML and JSON.
4. `game_choice` decides which game the log is of.
5. `attachments` finds the pictures, and withholds the private ones.

The result is the `Campaign` of `campaign`.
"""
