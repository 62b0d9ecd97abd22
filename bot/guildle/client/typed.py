"""Text from Discord, made safe to store and send."""

import re
from typing import Any

# JSON can carry half of a surrogate pair, which UTF-8 cannot.
_SURROGATE = re.compile("[\ud800-\udfff]")


def encodable(value: Any) -> Any:
    """Text with each half character replaced by U+FFFD. Anything else is returned as it is."""
    return _SURROGATE.sub("\ufffd", value) if isinstance(value, str) and _SURROGATE.search(value) else value
