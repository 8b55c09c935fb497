"""What the boss modes draw over the stage."""
