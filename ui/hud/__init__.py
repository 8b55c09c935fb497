"""The HUD: a function of the rules' state, their events and the count of ticks."""
