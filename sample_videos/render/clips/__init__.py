"""The scenes of each set of clips. The command line has a command for each module."""
