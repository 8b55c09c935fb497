"""Tools that are built on the game and are no part of it. No lower layer imports them."""
