"""Neither language of a page has changed since an author last said that they agree."""

import hashlib
import json
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from estlearn.site.core.faults import Fault, Place, suggest
from estlearn.site.core.languages import LANGUAGES, other
from estlearn.site.core.pages import Source

RECORD = ".agreed.json"


def check_agreement(docs: Path, sources: Sequence[Source]) -> Iterator[Fault]:
    """The pages that have changed since their pair was marked."""
    agreed = _read(docs)
    for name, pair in _pairs(sources).items():
        recorded = agreed.get(name, {})
        changed = [lang for lang in LANGUAGES if _digest(pair[lang]) != recorded.get(lang)]
        mend = f"make both say the same, and run `estlearn agree {name}`"
        if len(changed) == 1:
            behind = Place(pair[other(changed[0])].file)
            yield Fault(f"this page is behind {pair[changed[0]].file}, which changed", mend, behind)
        elif changed:
            cause = "the two languages, as they are now, are not yet marked as agreeing"
            yield Fault(cause, mend, Place(pair[LANGUAGES[0]].file))


def mark_agreeing(docs: Path, sources: Sequence[Source], names: Collection[str]) -> None:
    """Record that the two languages of these pages now say the same."""
    pairs = _pairs(sources)
    agreed = {name: digests for name, digests in _read(docs).items() if name in pairs}
    for name in names:
        if name not in pairs:
            mend = suggest(name, pairs, "name a page that exists in both languages")
            raise Fault(f"there is no pair of pages `{name}`", mend)
        agreed[name] = {lang: _digest(pairs[name][lang]) for lang in LANGUAGES}
    text = json.dumps(agreed, ensure_ascii=False, indent=1, sort_keys=True)
    (docs / RECORD).write_text(text + "\n", "utf-8", newline="\n")


def _pairs(sources: Sequence[Source]) -> dict[str, dict[str, Source]]:
    pairs: dict[str, dict[str, Source]] = {}
    for source in sources:
        if source.lang:
            pairs.setdefault(source.name, {})[source.lang] = source
    return {name: pair for name, pair in pairs.items() if len(pair) == len(LANGUAGES)}


def _digest(source: Source) -> str:
    """Rewrapping a paragraph is no change."""
    return hashlib.sha256("".join(source.text.split()).encode()).hexdigest()[:16]


def _read(docs: Path) -> dict[str, dict[str, str]]:
    record = docs / RECORD
    try:
        return dict(json.loads(record.read_bytes())) if record.exists() else {}
    except (ValueError, TypeError) as error:
        raise Fault(f"{record} is damaged: {error}", "restore it from git") from None
