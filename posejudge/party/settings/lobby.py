"""What the host has chosen for the night: who is playing, and how each game is set up."""

from __future__ import annotations

from posejudge.support.data_folder import DataFolder


class Lobby:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
