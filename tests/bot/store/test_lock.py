import subprocess
import sys
from pathlib import Path

import pytest

from bot.store.database import CannotOpen
from bot.store.lock import claim, is_claimed

HOLD = "import sys, pathlib, bot.store.lock as m; held = m.claim(pathlib.Path(sys.argv[1]))"


def test_one_process_has_a_database_until_it_is_killed(tmp_path):
    path, alias = tmp_path / "new folder" / "games.sqlite3", tmp_path / "alias"
    alias.symlink_to(path)
    assert not is_claimed(path)
    with subprocess.Popen(
        [sys.executable, "-c", f"{HOLD}; print(flush=True); input()", path],
        cwd=Path(__file__).parents[3],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as first:
        assert first.stdout.readline()
        assert is_claimed(path)
        with pytest.raises(CannotOpen, match="already running"):
            claim(alias)
        first.kill()
    assert not is_claimed(path)
    claim(path).release()
