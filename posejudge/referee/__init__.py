"""Margins over time to calls and a verdict. No I/O, no clock and no pixels."""
