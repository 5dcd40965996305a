"""A whole kit or campaign as the page shows it."""
