"""Whether posejudge installs: here in every way, and elsewhere from wheels."""
