"""How Chinese characters sound, from pypinyin's table. Importing pypinyin would load far more."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from estlearn.site.theme.packages import package_file

# Beyond these, a character's readings are archaic.
_MOST_READINGS = 2


@cache
def characters_by_syllable() -> dict[str, str]:
    """The characters that a reader may type, simplified and traditional. ü is v, as it is typed.

    >>> table = characters_by_syllable()
    >>> {"然", "燃"} <= set(table["ran"]), "似" in table["si"], "率" in table["lv"]
    (True, True, True)
    """
    readings = json.loads(package_file("pypinyin", "pinyin_dict.json").read_bytes())
    table: dict[str, dict[str, None]] = defaultdict(dict)
    for character in _everyday_characters():
        for reading in readings.get(str(ord(character)), "").split(",")[:_MOST_READINGS]:
            table[_toneless(reading)][character] = None
    return {syllable: "".join(found) for syllable, found in table.items() if syllable}


def _everyday_characters() -> dict[str, None]:
    """All of GB 2312, and the frequent half of Big5."""
    simplified = _block("gb2312", range(0xB0, 0xF8), range(0xA1, 0xFF))
    traditional = _block("big5", range(0xA4, 0xC7), [*range(0x40, 0x7F), *range(0xA1, 0xFF)])
    return dict.fromkeys(simplified + traditional)


def _block(encoding: str, rows: Iterable[int], cells: Sequence[int]) -> str:
    pairs = (bytes(byte for cell in cells for byte in (row, cell)) for row in rows)
    return "".join(row.decode(encoding, "ignore") for row in pairs)


@cache
def _toneless(reading: str) -> str:
    letters = unicodedata.normalize("NFD", reading).replace("u\u0308", "v")
    return letters.encode("ascii", "ignore").decode()
