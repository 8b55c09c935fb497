"""Playing with another computer, once a link to it is open."""
