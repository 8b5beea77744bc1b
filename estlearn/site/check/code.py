"""No code or output on a page looks executed when it was not."""

import re
from collections.abc import Iterator

from estlearn.site.core.faults import Fault, Place, line_of
from estlearn.site.core.pages import Source

BLOCK_MEND = "make it a function in `snippets` and write `[[block module.name ]]`"
_PASTED = re.compile(r"^[ \t]*>>> |<(?:pre|code|samp)\b", re.MULTILINE | re.IGNORECASE)
_RUN_OPTION = re.compile(r"\b(?!title|linenums|hl_lines)\w+=")


def check_code(source: Source) -> Iterator[Fault]:
    for fence in source.scan.fences:
        place = Place(source.file, fence.line)
        if source.in_manual:
            if _RUN_OPTION.search(fence.info) or fence.body.lstrip().startswith(">>>"):
                yield Fault(
                    place, f"the fence `{fence.info}` looks executed, and is not", BLOCK_MEND
                )
        elif fence.info != "sh":
            cause = f"the fence ```{fence.info} is never executed, so nothing checks what it shows"
            yield Fault(place, cause, f"{BLOCK_MEND}; for a command without output, use ```sh")
    for pasted in _PASTED.finditer(source.scan.prose):
        place = Place(source.file, line_of(source.scan.prose, pasted.start()))
        yield Fault(place, f"`{pasted[0].strip()}` starts pasted code or output", BLOCK_MEND)
