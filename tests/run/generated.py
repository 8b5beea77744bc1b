"""Seeded courses whose modules do all that could carry state from one snippet to another."""

import random

SHARED = "xs = [7, 3, 5, 9, 1, 8]\ntable = {'a': 1}\nticket = iter(range(100))\n"
HEADER = """\
import math
import random
from decimal import Decimal, getcontext

from snippets.shared import table, ticket, xs

random.seed({seed})
own = [4, 2, 6, 3]
scale = 1

def tidy(items):
    items.sort()

def grow():
    def deeper():
        global scale
        scale += 1
    deeper()

"""
# Each may stand at the top of a module, or in a block.
CHANGES = [
    "xs.sort()",
    "last = xs.pop()",
    "alias = own; alias.reverse()",
    "tidy(own)",
    "tidy(xs)",
    "table['b'] = len(table) + 5",
    "skipped = next(ticket)",
    "skipped = random.random()",
    "getcontext().prec = 4",
    "math.tau = 6",
    "grow()",
]
READINGS = [
    "xs[0] + len(xs)",
    "own[0]",
    "sum(table.values())",
    "next(ticket)",
    "int(random.random() * 1000)",
    "len(str(Decimal(1) / 3))",
    "int(math.tau * 100)",
    "scale",
]


def write_course(course, seed, modules=4):
    """Gives each module's source, by its name."""
    choose, sources, markers = random.Random(seed), {}, []
    for name in (f"m{number}" for number in range(modules)):
        source = HEADER.format(seed=seed) + "\n".join(choose.sample(CHANGES, choose.randint(0, 4)))
        source += f"\nvalue = {', '.join(choose.sample(READINGS, 3))}\n"
        for block in ("first", "second"):
            body = [*choose.sample(CHANGES, 2), f"print({', '.join(choose.sample(READINGS, 3))})"]
            source += f"\ndef {block}():\n" + "".join(f"    {line}\n" for line in body)
            markers.append(f"[[block {name}.{block} ]]")
        markers.append(f"[[= {name}.value ]]")
        course.snippet(name, sources.setdefault(name, source))
    course.snippet("shared", SHARED)
    course.page("a", "\n\n".join(markers))
    return sources
