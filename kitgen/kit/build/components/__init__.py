"""How each kind of component is planned: its faces, and the sheets that they go on."""
