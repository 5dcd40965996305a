"""Files become values that know their file and line, or else problems."""
