"""Read files into `values` that know their file and line, and report what cannot be read.

`files` calls stages 2 to 4 for a data file:

1. `paths` finds the file, inside the folders that may be read.
2. `text` decodes it, with `encodings`.
3. `yaml_and_json`, `csv_files` or `spreadsheets` parses it.
4. `tables` turns rows into records, once `table_outlines` has found the header and any totals.
5. `versions` checks the format's version, and `models` builds a typed model.

`markdown` parses prose. `characters`, `no_break_spaces` and `emphasis` deal with typed text, `column_names` finds a
column by name, and `digests` tells whether a file has changed.
"""
