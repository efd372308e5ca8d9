import pytest

from tests.engine.driver import Table


@pytest.fixture
def table():
    return Table()
