"""Everything 2D. It draws what it is handed and reports choices; it decides nothing."""
