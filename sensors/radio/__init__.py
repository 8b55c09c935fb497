"""From Bluetooth to timed samples: profiles, links, and the rebuilding of a band's stream."""
