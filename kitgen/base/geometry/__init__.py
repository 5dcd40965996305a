"""Sizes, shapes and rectangles."""
