"""Renders clips of a Gorilla holding cards, with labels that are exact by construction.

A `scene` is data, and `clips` lists the scenes. `motion` moves a `body` through one, `labelling`
measures that body against each card, and `drawing` makes the video. `renderer` runs those steps.
Nothing here imports the judge.

Lengths are metres and angles degrees. Y is up, and a figure that is not turned faces +Z, with its
own left at +X.
"""
