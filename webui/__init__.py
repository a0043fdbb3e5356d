"""The party page: a thin layer of HTTP over `posejudge.party`."""
