"""How often wordfreq saw each word, read from its archive without installing it."""

import gzip
import io

from .sources import BuildError, Package

_HEADER = b"\x82\xa6format\xa2cB\xa7version\x01"
# MessagePack's first bytes: short values hold their size in the low bits, and long ones in the next bytes.
_SHORT_ARRAYS, _SHORT_STRINGS = range(0x90, 0xA0), range(0xA0, 0xC0)
_SIZE_BYTES = {0xD9: 1, 0xDA: 2, 0xDC: 2, 0xDD: 4}


def read_frequencies(wordfreq: Package, code: str) -> dict[str, int]:
    """Each word's uses in a billion. The words are case-folded, so German ß is ss."""
    paths = (f"wordfreq/data/{size}_{code}.msgpack.gz" for size in ("large", "small"))
    if not (path := next((path for path in paths if path in wordfreq), None)):
        raise BuildError(f"wordfreq has no words in {code}")
    stream = io.BytesIO(gzip.decompress(wordfreq[path]))
    bands = _size(stream) - 1
    if stream.read(len(_HEADER)) != _HEADER:
        raise BuildError(f"{path} is not in the format that was expected")
    # A hundred bands make a factor of ten.
    return {
        stream.read(_size(stream)).decode(): round(10 ** (9 - band / 100))
        for band in range(bands)
        for _ in range(_size(stream))
    }


def _size(stream: io.BytesIO) -> int:
    (first,) = stream.read(1)
    for short in (_SHORT_ARRAYS, _SHORT_STRINGS):
        if first in short:
            return first - short.start
    return int.from_bytes(stream.read(_SIZE_BYTES[first]))
