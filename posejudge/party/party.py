"""All that one data folder holds, opened for a party."""

from __future__ import annotations

from collections.abc import Callable, Collection
from pathlib import Path
from time import monotonic

from posejudge.party.live.pose_worker import PoseWorker
from posejudge.party.recording.jobs import Jobs
from posejudge.party.recording.recorder import TurnRecorder
from posejudge.party.recording.turn_edits import TurnEditor
from posejudge.party.recording.uploads import Uploads
from posejudge.party.sessions.guests import Guests
from posejudge.party.sessions.notifier import ChangeNotifier
from posejudge.party.sessions.store import Store
from posejudge.party.settings import house_rules
from posejudge.party.settings.accepted import AcceptedPositions
from posejudge.party.settings.lobby import Lobby
from posejudge.party.settings.preferences import Preferences
from posejudge.rules.format.files import load_rules
from posejudge.support.data_folder import DataFolder
from posejudge.turns.library import Library


class Party:
    def __init__(
        self, folder: Path, rules: Path | None = None, clock: Callable[[], float] = monotonic
    ) -> None:
        """`rules` takes the place of the folder's own rules file."""
        folder, self.clock = folder.absolute(), clock
        load_rules(rules)  # A mistake in a file that was named is worth stopping for.
        self.rules = house_rules.HouseRules(rules or folder / house_rules.FILE_NAME)
        self.folder = DataFolder(folder)
        self.lobby = Lobby(self.folder)
        self.preferences = Preferences(folder)
        self.accepted = AcceptedPositions(folder)
        self.notifier = ChangeNotifier()
        self.guests = Guests(self.folder, self.notifier)
        self.pose_worker = PoseWorker()
        self.store = Store(folder)
        self.library = Library(folder / "turns")
        self.recorder = TurnRecorder(self.library, self.preferences)
        self.editor = TurnEditor(self.library, self.recorder)
        self.jobs = Jobs(folder / "scratch")
        self.uploads = Uploads(self.jobs, self.library, self.preferences)

    def delete_turns(self, names: Collection[str], everything: bool = False) -> None:
        """With `everything`, these are all the turns, and no picture of anybody may be left."""
        self.jobs.forget_downloads()
        self.editor.delete(names)

    def close(self) -> None:
        self.pose_worker.close()
        self.jobs.close()
        self.recorder.close()
        self.store.close()
