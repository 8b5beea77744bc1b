"""The two languages of a page hold the same headings, formulas, values and parts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from estlearn.site.core.faults import Fault, Place, line_of
from estlearn.site.core.holes import STAND_IN, Formula, Literal, Use, index_of
from estlearn.site.core.languages import other
from estlearn.site.core.pages import Source

_HEADING = re.compile(r"^[ \t]*(#{1,6})(?!#).*?(?:\{:? *#([^\s}]+)[^}\n]*\})?[ \t]*$", re.MULTILINE)
_WORDS = re.compile(r"\\(?:text(?:rm|bf|it)?|mbox)\s*\{(?:[^{}]|\{[^{}]*\})*\}")
_CLOSING_PUNCTUATION = re.compile(r"[.,;，。；]+(?=(?:\\end\{\w+\*?\})*$)")


@dataclass
class _Section:
    line: int
    level: int
    id: str | None
    # What it holds, by what is compared: the line, and the text to show in a fault.
    contents: dict[str, tuple[int, str]] = field(default_factory=dict)


def check_twins(sources: Sequence[Source]) -> Iterator[Fault]:
    by_key = {(source.name, source.lang): source for source in sources}
    for source in sources:
        place = Place(source.file)
        stem = source.name.rpartition("/")[2]
        if source.lang is None:
            if not source.in_manual or {(source.name, "zh"), (source.name, "en")} & by_key.keys():
                mend = f"write it as {stem}.zh.md and {stem}.en.md, and no {stem}.md"
                yield Fault(place, "the page's file name gives no language", mend)
        elif twin := by_key.get((source.name, other(source.lang))):
            if source.text and twin.text:
                yield from _compare(source, twin)
            elif not source.text and not source.scan.faults:
                yield Fault(place, "the page is empty", f"write the twin of {twin.file}")
        elif not source.in_manual:
            yield Fault(place, "the page has no twin", f"write {stem}.{other(source.lang)}.md")


def _compare(source: Source, twin: Source) -> Iterator[Fault]:
    """What `source` has and `twin` lacks. The other direction is a call of its own."""
    theirs = {section.id: section for section in _sections(twin)}
    seen: list[str] = []
    for section in _sections(source):
        place = Place(source.file, section.line)
        if section.id is None:
            mend = "end it with an id such as `{#posterior}`, the same in both languages"
            yield Fault(place, "the heading has no id", mend)
        elif section.id in seen:
            yield Fault(place, f"the heading id `#{section.id}` is used twice", "rename one")
        elif not (match := theirs.get(section.id)) or match.level != section.level:
            cause = f"the level-{section.level} heading `#{section.id}` is not in {twin.file}"
            yield Fault(place, cause, "give both pages the same headings and ids")
        else:
            if seen and match.line < theirs[seen[-1]].line:
                cause = f"`#{section.id}` follows `#{seen[-1]}` here, but not in {twin.file}"
                yield Fault(place, cause, "put the sections in the same order")
            seen.append(section.id)
            for key, (line, shown) in section.contents.items():
                if key not in match.contents:
                    cause = f"`{shown}` is not in the twin section at {twin.file}:{match.line}"
                    yield Fault(Place(source.file, line), cause, "put it in both, or in neither")


@lru_cache(maxsize=2048)
def _sections(source: Source) -> list[_Section]:
    sections = [_Section(1, 1, "title")]
    titled = False
    for heading in _HEADING.finditer(source.scan.prose):
        level = len(heading[1])
        if level == 1 and not titled and len(sections) == 1:
            sections[0].id, titled = heading[2] or "title", True
        else:
            line = line_of(source.scan.prose, heading.start())
            sections.append(_Section(line, level, heading[2]))
    for hole in source.scan.holes:
        section = next(section for section in reversed(sections) if section.line <= hole.line)
        if isinstance(hole, Use):
            section.contents.setdefault(str(hole.request), (hole.line, str(hole.request)))
        elif isinstance(hole, Literal):
            for number in re.findall(r"\d+(?:\.\d+)?", hole.text.replace(",", "")):
                section.contents.setdefault(number, (hole.line, f"[[literal {hole.text} ]]"))
        else:
            bare = _spelt_out(re.sub(r"\s", "", _WORDS.sub("", hole.tex)), source)
            shown = " ".join(_spelt_out(hole.tex, source).split())
            section.contents.setdefault(
                f"${_CLOSING_PUNCTUATION.sub('', bare)}$", (hole.line, f"${shown}$")
            )
    return sections


def _spelt_out(tex: str, source: Source) -> str:
    def marker(character: re.Match[str]) -> str:
        hole = source.scan.holes[index_of(character[0])]
        assert not isinstance(hole, Formula)
        return hole.text if isinstance(hole, Literal) else str(hole.request)

    return STAND_IN.sub(marker, tex)
