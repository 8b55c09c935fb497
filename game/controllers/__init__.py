"""The controllers, from which players' moves come. `registry.py` lists them."""
