"""The course's code. Each number and figure on a page comes from here.

A short page has one module. Each section has a package, with a module for each topic. A module
reads from top to bottom: its inputs, the values computed from them, the page's claims about those
values as assertions, the blocks that the page shows, and its figures. The doctests at its top
record the values that the page prints.
"""
