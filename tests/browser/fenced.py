"""A small course with markdown-exec's fence in each of its layouts."""

from tests.course import Course

TEXT = 'total = sum(range(4))\nprint("total", total)'
MARKDOWN = 'print("**Bold** words\\n\\n| a | b |\\n|---|---|\\n| one | two |")'
SOURCES = ["above", "below", "block", "tabbed-left", "tabbed-right", "console"]
# By id: the options, and the code.
FENCES = {
    **{source: (f'source="{source}" result="text"', TEXT) for source in SOURCES},
    **{f"{source}-md": (f'source="{source}"', MARKDOWN) for source in SOURCES[:4]},
    "titled": ('source="above" result="text" title="total.py"', TEXT),
    "numbered": ('source="block" result="text" title="total.py" linenums="1"', TEXT),
    "tab-numbered": ('source="tabbed-left" result="text" title="total.py" linenums="1"', TEXT),
    "hidden": ('source="below" result="text"', f"import math  # markdown-exec: hide\n{TEXT}"),
    "silent": ('source="above" session="s"', "def twice():\n    return 2 * total"),
    "first": ('source="above" result="text" session="s"', TEXT),
    "second": ('source="above" result="text" session="s"', "total += 1\nprint(twice())"),
}


def build_course(folder):
    course = Course(folder)
    fences = (
        f'## {name} {{#of-{name}}}\n\n```python exec="on" id="{name}" {options}\n{code}\n```'
        for name, (options, code) in FENCES.items()
    )
    course.page("index", "\n\n".join(fences))
    course.build()
