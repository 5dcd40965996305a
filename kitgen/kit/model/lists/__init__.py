"""Turn a component's list into the rows that are printed.

`reading` runs the stages, in order:

1. `entries` makes a record of each entry in a file, or in a folder that `picture_folders` has listed.
2. `columns` renames and leaves out columns, and chooses rows. `workbook_formatting` handles hidden ones.
3. `copies` finds the column that gives the number of copies, by the meanings in `headers`.
4. `rows` gives each entry its number of copies, and applies `add`.

Where a guess could spoil the print, `questions` and `unread_sheets` ask the user.
"""
