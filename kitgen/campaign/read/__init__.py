"""Read a campaign's files into sessions of events.

`finding` decides which log the user means, and `loading` then runs the stages:

1. `settings` reads `campaign.yaml`, which the command's `choices` overrule.
2. `vaults` finds the files, with the help of `file_kinds`, and decides which are public.
3. `notation` parses Markdown into events, `event_lists` YAML and JSON, and `records` a chat log or a long document.
4. `game_choice` decides which game the log is of, and `language` which language it is in.
5. `attachments` finds the pictures, and withholds the private ones.

The result is the `Campaign` of `campaign`.
"""
