"""Changing a user's file so that only the text that was edited differs, and taking a change back."""
