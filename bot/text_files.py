"""Text files as a host's editor may have saved them."""

import codecs


def encoding_of(data: bytes) -> str:
    """Notepad adds a BOM, PowerShell writes UTF-16, and older editors use a Windows code page."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    try:
        data.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8-sig"
