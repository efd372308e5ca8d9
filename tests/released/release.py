"""Reading what `capture.py` wrote down of a release."""

import gzip
import json
from pathlib import Path

FOLDER = Path(__file__).with_name("2f9996a")


def captured(name):
    data = (FOLDER / name).read_bytes()
    return json.loads(gzip.decompress(data) if name.endswith(".gz") else data)
