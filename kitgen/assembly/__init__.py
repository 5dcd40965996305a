"""Kits become files: one module for each kind of component."""
