"""Generated junk on every route, and to the rule, label and turn readers."""
