"""The career's pages, and its parts of the shared ones."""
