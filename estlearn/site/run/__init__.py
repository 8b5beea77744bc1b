"""Runs the author's code, each piece in a process that no other has touched."""
