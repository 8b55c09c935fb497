"""Self-contained HTML pages and SVG charts. They need no script, network or library."""
