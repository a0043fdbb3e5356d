"""Speed, memory and accuracy runs. docs/accuracy.md and docs/speed.md give their results."""
