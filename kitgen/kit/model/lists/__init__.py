"""A component's list, from the entries of a file to the rows that are printed."""
