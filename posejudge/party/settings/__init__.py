"""What a host sets for every game: house rules, preferences and profiles."""
