"""Text files as a host's editor may have saved them."""

import codecs


def encoding_of(data: bytes) -> str:
    """Notepad adds a BOM, PowerShell writes UTF-16, and older editors use a Windows code page."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a BOM, UTF-16 shows by the zero beside its first letter.
    if len(data) % 2 == 0 and data[:2].count(0) == 1:
        return "utf-16-le" if data[0] else "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8-sig"
