"""The checks that look at a whole component. Those that look at one page are in `render/layout/checks`."""
