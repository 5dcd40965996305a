"""Pictures made from data, as SVG."""
