"""Stands in for the standard `codecs` in the browser: what PyYAML reads bytes with, which Brython lacks."""

from browser import self as worker

BOM_UTF16_LE, BOM_UTF16_BE = b"\xff\xfe", b"\xfe\xff"


def _decoder(encoding):
    def decode(data, errors="strict", final=True):
        try:
            return data.decode(encoding), len(data)
        except UnicodeDecodeError:
            # Brython's own error can point past the faulty byte, even past the end.
            start = min(worker.soundBytes(list(data)), len(data) - 1)
            raise UnicodeDecodeError(encoding, data, start, start + 1, "invalid data") from None

    return decode


utf_8_decode, utf_16_le_decode, utf_16_be_decode = map(_decoder, ("utf-8", "utf-16-le", "utf-16-be"))
