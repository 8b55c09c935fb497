"""The bodies of the career's rivals, one to a file."""
