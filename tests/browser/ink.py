"""Reads a formula's shape from its picture, which means the same in every engine."""

from itertools import groupby


def ink_of(picture):
    """The dark parts of a picture, cut to their bounds."""
    ink = picture.convert("L").point(lambda shade: 255 * (shade < 200))
    return ink.crop(ink.getbbox())


def bands(ink):
    """The heights of the alternate runs of inked and blank rows."""
    return [len(list(rows)) for _, rows in groupby(ink.getprojection()[1])]


def middles(ink):
    """How far down the middle of each symbol is, from left to right."""
    left, found = 0, []
    for is_inked, columns in groupby(ink.getprojection()[0]):
        right = left + len(list(columns))
        if is_inked:
            _, top, _, bottom = ink.crop((left, 0, right, ink.height)).getbbox()
            found.append((top + bottom) / 2)
        left = right
    return found
