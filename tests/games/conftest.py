import pytest

from posejudge.party.sessions.catalogue import positions


@pytest.fixture(scope="session")
def deck(book):
    return positions(book, dealt_only=True)
