"""Bytes to text, for every file that a person may have saved: records, `.env` and components."""

import json


def text_of(data: bytes, *code_pages: str) -> str:
    """The text in UTF-8, UTF-16 or UTF-32, or else in one of the code pages.

    A byte order mark is optional. Raises `UnicodeDecodeError` if nothing fits.
    """
    # Imported here since it is slow to load, and most users of the engine read no file.
    from charset_normalizer import from_bytes

    # The library rates how much each reading looks like prose, and so misreads files with paths or
    # emoji. Offered one UTF form and an empty sample to rate, it goes by what decodes.
    utf = json.detect_encoding(data).removesuffix("-sig")
    match = from_bytes(
        data, cp_isolation=[utf, *code_pages], steps=1, chunk_size=0, preemptive_behaviour=False
    ).best()
    # With no match this raises, and names the byte at fault, which the library does not.
    return data.decode(utf) if match is None else str(match)
