"""Charts: one Vega-Lite specification serves the browser, SVG and PNG."""
