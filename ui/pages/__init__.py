"""The layout of each page: what it shows and where its buttons go. Scenes say what they do."""
