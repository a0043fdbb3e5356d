"""The body, face, hand and detector models, and the crops that they are given."""
