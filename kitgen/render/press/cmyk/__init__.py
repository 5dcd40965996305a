"""A finished PDF in a print shop's inks."""
