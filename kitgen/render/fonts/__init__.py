"""The bundled fonts and emoji, and the widths of their letters."""
