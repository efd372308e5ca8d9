import pytest


@pytest.fixture(autouse=True)
def processes_cache_their_bytecode(monkeypatch):
    """Without it, compiling would be most of the start of each process that a test launches."""
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
