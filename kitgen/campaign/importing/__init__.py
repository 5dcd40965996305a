"""`kitgen new campaign --from`: a chat log or a long document as notes to edit.

`imports` does it, `note_text` writes a chat's events as Markdown, and `ledger` knows what has been imported before.
"""
