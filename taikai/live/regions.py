"""Finding which marked parts of a page changed."""

import re

MAIN = re.compile(r"<!--main-->(.*)<!--/main-->", re.DOTALL)
REGION = re.compile(r"<!--live:([\w-]+)-->(.*?)<!--/live:\1-->", re.DOTALL)
OPENING = re.compile(r"<!--live:([\w-]+)-->")


def changed_regions(old: str, new: str) -> dict[str, str] | None:
    """The innermost regions that turn `old` into `new`, or None if regions cannot."""
    names = OPENING.findall(new)
    return _changes(old, new) if len(names) == len(set(names)) else None


def _changes(old: str, new: str) -> dict[str, str] | None:
    # Split gives the text before a region, its name, its content, the text before the next...
    before, after = REGION.split(old), REGION.split(new)
    if before[::3] != after[::3] or before[1::3] != after[1::3]:
        return None
    changes: dict[str, str] = {}
    for name, was, now in zip(after[1::3], before[2::3], after[2::3], strict=True):
        if was != now:
            changes |= _changes(was, now) or {name: now}
    return changes
