"""Bytes to text, for whatever people save or pipe in: UTF-8, -16, -32 or GB18030, with any line ending."""

import codecs
import io
import math
import re

UNDECODED = "\ufffd"
"""Stands for bytes of some other encoding. They do no harm in a comment, so each reader decides."""

_NARROW = ["utf_8", "gb18030"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_BOMS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
# Files that were joined have a BOM in the middle, and `copy` on Windows ends them with Ctrl-Z.
_NOT_TEXT = re.compile("[\ufeff\x1a]")


def _encoding_of(sample: bytes) -> str:
    from charset_normalizer import from_bytes  # Late, as it takes 30 ms to load.

    # A sample can be one short line, too little to score: "4♠️ 6♥️" looks better as GB18030, and "café" as
    # UTF-16. So the wide encodings need a zero byte or a BOM, and UTF-8 wins over GB18030.
    wide = b"\0" in sample or sample.startswith(_BOMS)
    matches = from_bytes(sample, cp_isolation=_NARROW + _WIDE * wide, threshold=math.inf)
    names = [match.encoding for match in matches]
    return names[0] if names and (wide or "utf_8" not in names) else "utf_8"


class Decoder:
    """Decodes one file or stream, piece by piece, in the encoding of its first piece."""

    def __init__(self) -> None:
        self._decoder: io.IncrementalNewlineDecoder | None = None

    def decode(self, data: bytes, *, final: bool = False) -> str:
        """Every line ending becomes a line feed. The last piece, which may be empty, is `final`."""
        if self._decoder is None:
            sample = data
            # The piece may stop in the middle of a character.
            while not final and sample[-1:] > b"\x7f" and sample not in _BOMS:
                sample = sample[:-4]
            characters = codecs.getincrementaldecoder(_encoding_of(sample))("replace")
            self._decoder = io.IncrementalNewlineDecoder(characters, translate=True)
        return _NOT_TEXT.sub("", self._decoder.decode(data, final))
