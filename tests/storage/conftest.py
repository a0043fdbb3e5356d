from contextlib import closing

import pytest

from benchmarks.support.party_server import PartyServer
from tests.party.stick_party import StickParty


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def server(data):
    with PartyServer(data) as running:
        yield running


@pytest.fixture
def game(data):
    with closing((started := StickParty(data)).party):
        yield started
