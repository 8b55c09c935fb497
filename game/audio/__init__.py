"""Sound effects and music, which follow the rules and decide nothing."""
