"""A web of people and connections, drawn so that nothing crosses a label or a face. It knows no game."""
