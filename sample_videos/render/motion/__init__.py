"""How a player moves: from the cards that they hold to a skeleton at each moment."""
