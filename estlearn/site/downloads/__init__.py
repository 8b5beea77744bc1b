"""The files that readers take away: a list of them all, and one zip."""

from estlearn.site.downloads.bundle import Bundle

__all__ = ["Bundle"]
