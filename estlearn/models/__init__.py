"""One family a file: its distribution, its likelihood and its fit."""
