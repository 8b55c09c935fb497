"""The page that offers a new max health, and then checks it."""
