import pytest

from posejudge.errors import RulesError
from posejudge.rules.format import schema
from posejudge.rules.format.parse import build


def test_the_limit_of_500_cards_leaves_out_the_built_in_ones(book):
    def with_own(count):
        card = {**book.tables["cards"]["bow"], "clashes": []}
        own = {"cards": {f"mine-{number}": card for number in range(count)}}
        return build([("built in", book.tables), ("mine", own)])

    assert len(book.cards) == schema.BUILT_IN_CARDS
    assert len(with_own(500).cards) == len(book.cards) + 500
    with pytest.raises(RulesError, match="up to 500 cards besides the built-in ones"):
        with_own(501)
