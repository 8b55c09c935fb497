"""What the artists' clip viewer draws over the two eyes."""
