"""A table for a notebook to show."""

from collections.abc import Sequence
from html import escape


class Table:
    """Rows under a header. Jupyter draws it as a table, and a console prints it as text.

    >>> table = Table("name", "hits")
    >>> table.add("Alvis", 7)
    >>> table
     name  hits
    Alvis     7
    """

    def __init__(self, *header: str) -> None:
        self.rows: list[Sequence[str]] = [header]

    def add(self, *cells: object) -> None:
        """Add a row. Format its numbers first."""
        self.rows.append([str(cell) for cell in cells])

    def __repr__(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self.rows)]  # noqa: B905
        return "\n".join("  ".join(map(str.rjust, row, widths)) for row in self.rows)

    def _repr_html_(self) -> str:
        def line(row: Sequence[str], tag: str) -> str:
            return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row) + "</tr>"

        header, *rows = self.rows
        body = "".join(line(row, "td") for row in rows)
        return f"<table><thead>{line(header, 'th')}</thead><tbody>{body}</tbody></table>"
