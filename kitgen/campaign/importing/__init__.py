"""`kitgen new campaign --from`: a chat log or a long document as notes to edit.

`imports` decides which sessions are new, by the `ledger` of earlier imports. `note_text` makes Markdown of a chat's
events, and `campaign_folder` writes the files.
"""
