"""Tables at which a player holds cards against the clock: Pile-up, and the hold-off."""
