"""Finds a page's markers, formulas and code, and leaves a stand-in for each hole."""

import re
from dataclasses import dataclass, field

from estlearn.site import parts
from estlearn.site.core.faults import Fault, Place, line_of, suggest
from estlearn.site.core.holes import (
    MOST_HOLES,
    STAND_IN,
    Formula,
    Hole,
    Literal,
    Request,
    Use,
    index_of,
    stand_in,
)

_MARKER = r"\[\[(?!\[)(?P<marker>(?:[^\[\]\n]|\[-?\d*\])*)\]\]"
_HALF_MARKER = r"\[\[(?!\[)|\[=|[【［][【［=＝]|[^\W\d]\.\w+(?::\S+?)? ?\]\]"
_IN_PARAGRAPH = r"(?:(?!\n[ \t]*\n).)"
_MARKERS = re.compile(rf"{_MARKER}|(?P<half>{_HALF_MARKER})")
_TOKENS = re.compile(
    rf"""
      (?P<fence>^[ \t>]*(?P<ticks>`{{3,}}+|~{{3,}}+)(?P<info>[^\n`]*)\n
          (?P<body>.*?)^[ \t>]*(?P=ticks)[ \t]*$)
    | (?P<open_fence>^[ \t>]*(?:`{{3,}}+|~{{3,}}+)[^\n`]*$)
    | (?P<code>(?P<quote>`++){_IN_PARAGRAPH}+?(?<!`)(?P=quote)(?!`))
    | (?P<comment><!--.*?-->)
    | (?P<escape>\\[\\$`])
    | (?P<delimiter>\\[(\[])
    | \$\$(?P<display>{_IN_PARAGRAPH}+?)\$\$
    | \$(?P<inline>(?:\\.|(?![$\\]){_IN_PARAGRAPH})+)\$
    | (?P<dollar>\$\$?)
    | {_MARKER}
    | (?P<half>{_HALF_MARKER.replace(" ", "[ ]")}|\{{\{{)
    """,
    re.MULTILINE | re.DOTALL | re.VERBOSE,
)
_NAME = r"[^\W\d]\w*"
_REQUEST = re.compile(
    rf"(?P<kind>=|[a-z]+(?= )) *(?P<path>{_NAME}(?:\.{_NAME}|\[-?[0-9]+\])*)(?::(?P<spec>\S+))? *"
)
_FIELD = re.compile(r"([A-Za-z][a-z0-9_]*)[:：] *(.*)")
_SLIPS = [
    (r"[：．。＝]", "use ASCII punctuation"),
    (r"\w-\w", "a module's name takes `_` for `-`"),
    (r"^= *\d", "a name cannot start with a digit"),
    (r"[()+*/]", "do any calculation or call in the snippet"),
]
_MARKER_MEND = "write it as `[[= module.name ]]` or `[[= module.name:.3f ]]`"


@dataclass
class Fence:
    line: int
    info: str
    body: str


@dataclass
class Scan:
    """`markdown` is what gets rendered; `prose` keeps the file's lines, for the checks."""

    file: str
    verbatim_code: bool
    markdown: str = ""
    prose: str = ""
    holes: list[Hole] = field(default_factory=list)
    fences: list[Fence] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)

    def fault(self, line: int, cause: str, mend: str) -> None:
        self.faults.append(Fault(Place(self.file, line), cause, mend))

    def add(self, hole: Hole) -> str:
        self.holes.append(hole)
        return stand_in(len(self.holes) - 1)


def scan(file: str, text: str, *, verbatim_code: bool = False) -> Scan:
    """With `verbatim_code`, as in the manual, a marker inside code is left as it is."""
    found = Scan(file, verbatim_code)
    if reserved := STAND_IN.search(text):
        cause = f"the private-use character U+{ord(reserved[0]):X} is reserved"
        found.fault(line_of(text, reserved.start()), cause, "remove it")
        return found
    if text.count("$") + text.count("[[") > MOST_HOLES:
        found.fault(1, f"the page has over {MOST_HOLES} `$` signs and markers", "split it")
        return found
    markdown, prose, end, line = [], [], 0, 1
    for token in _TOKENS.finditer(text):
        between = text[end : token.start()]
        line += between.count("\n")
        rendered, checked = _read_token(found, token, line)
        breaks = token[0].count("\n")
        markdown += [between, rendered]
        prose += [between, checked + "\n" * (breaks - checked.count("\n"))]
        end, line = token.end(), line + breaks
    found.markdown = _take_fields(found, "".join(markdown) + text[end:])
    found.prose = "".join(prose) + text[end:]
    return found


def _read_token(found: Scan, token: re.Match[str], line: int) -> tuple[str, str]:
    """What takes a token's place in the Markdown, and in the prose."""
    if token["fence"] or token["code"]:
        code = token[0] if found.verbatim_code else _take_markers(found, token[0], line)
        if token["code"]:
            return code, "" if found.verbatim_code else code
        body = "".join(code.splitlines(keepends=True)[1:-1])
        found.fences.append(Fence(line, token["info"].strip(), body))
        # The prose keeps the indent, which says whether the fence is inside a box.
        return code, code[: code.index(token["ticks"])] + "`"
    if token["comment"]:
        return "", ""
    if token["escape"]:
        return "$" if token[0] == r"\$" else token[0], token[0]
    if tex := token["display"] or token["inline"]:
        tex = _take_markers(found, tex, line)
        character = found.add(Formula(line, tex, display=bool(token["display"])))
    elif token["dollar"]:
        mend = r"close the formula within its paragraph, or write `\$` for a dollar sign"
        found.fault(line, f"`{token[0]}` opens a formula that is never closed", mend)
        character = ""
    elif token["delimiter"]:
        found.fault(line, f"TeX is left unrendered: `{token[0]}`", "put it between `$` signs")
        character = ""
    elif token["open_fence"]:
        found.fault(line, "this code fence is never closed", "close it with the same marks")
        character = ""
    else:
        character = _read_marker(found, token, line)
    return character, character


def _take_markers(found: Scan, text: str, line: int) -> str:
    """Fill in code or TeX, where only values and literals may stand."""

    def take(marker: re.Match[str]) -> str:
        return _read_marker(found, marker, line + line_of(text, marker.start()) - 1, inner=True)

    return _MARKERS.sub(take, text)


def _read_marker(found: Scan, marker: re.Match[str], line: int, *, inner: bool = False) -> str:
    if marker["half"]:
        shown = marker.string[marker.start() : marker.start() + 40].splitlines()[0]
        found.fault(line, f"half-typed marker `{shown}`", _MARKER_MEND)
        return " "
    kind, _, text = marker["marker"].partition(" ")
    if kind == "literal" and text.strip():
        return found.add(Literal(line, text.strip()))
    asked = _REQUEST.fullmatch(marker["marker"])
    if not asked:
        hint = next((hint for slip, hint in _SLIPS if re.search(slip, marker["marker"])), "")
        mend = "; ".join(filter(None, [hint, _MARKER_MEND]))
        found.fault(line, f"cannot read the marker `{marker[0]}`", mend)
    elif asked["kind"] == "=":
        return found.add(Use(line, Request("value", asked["path"], asked["spec"] or "")))
    elif kind not in parts.kinds():
        mend = suggest(kind, parts.kinds(), f"use `=`, literal, {', '.join(parts.kinds())}")
        found.fault(line, f"unknown kind of marker `{marker[0]}`", mend)
    elif inner or asked["spec"]:
        mend = f"write `[[{kind} {asked['path']} ]]` on a line of its own"
        found.fault(line, f"`{marker[0]}` takes no format, and cannot be in code or TeX", mend)
    else:
        return found.add(Use(line, Request(kind, asked["path"])))
    return " "


def _take_fields(found: Scan, markdown: str) -> str:
    """Move the `name: text` lines below each part into its `Use`."""
    kept: list[str] = []
    use: Use | None = None
    name = ""
    for line in markdown.split("\n"):
        text = line.strip()
        holes = [found.holes[index_of(character)] for character in STAND_IN.findall(text)]
        part = next((h for h in holes if isinstance(h, Use) and h.request.is_part), None)
        if part:
            if len(text) > 1:
                cause = f"{part.request} shares its line with other text"
                found.fault(part.line, cause, "put it on a line of its own")
            use, name = part, ""
            kept += ["", line, ""]
        elif use and (start := _FIELD.fullmatch(text)) and (start[1].islower() or not name):
            name = start[1]
            if name in use.fields:
                found.fault(use.line, f"{use.request} has `{name}:` twice", "remove one")
            use.fields[name] = start[2]
        elif use and name and text:
            use.fields[name] += "\n" + text
        else:
            use = None
            kept.append(line)
    return "\n".join(kept)
