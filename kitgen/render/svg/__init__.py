"""SVG drawn as pixels by resvg, where a PDF or a site cannot take it as it is."""
