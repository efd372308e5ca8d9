"""Icons in a message's text. They only ever stand beside words, so all reads without them."""

import re

# Control characters, which are stripped from all that people write. Clipping may cut off the last.
ICON_MARK = re.compile("\x02([a-z_]*)\x03?")


def icon(key: str) -> str:
    """Marks the place of an icon, and the space after it. Empty for a key that none could have."""
    # An emoji's name has no hyphen.
    mark = f"\x02{key.replace('-', '_')}\x03"
    return mark if ICON_MARK.fullmatch(mark) else ""
