"""Renders clips of a Gorilla holding cards, with labels that are exact by construction.

A `scene` is data. `script` turns it into cues, `acting` blends the cues into a posed `skeleton`,
`truth` measures that skeleton against each card, and `film` draws it. Nothing here imports the
judge.

Lengths are metres and angles degrees. Y is up, and a figure that is not turned faces +Z, with its
own left at +X.
"""
