"""A figure's body: its shape, its bones, and the capsules that stand in for it."""
