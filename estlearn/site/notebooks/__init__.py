"""Notebooks: an .ipynb file as a page, a module's cells on a page, and the files to download.

IPython runs the cells, mkdocs-jupyter renders them, and jupytext and nbformat read and write.
"""
