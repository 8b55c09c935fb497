"""The career: matches against rivals, and the ladder that takes in both them and the bosses."""
