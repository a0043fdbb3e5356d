"""An object for a process of its own, which has to be able to import it."""

import os
import time

from posejudge.errors import VideoError
from posejudge.games.moves import Refusal
from posejudge.support.worker import report_progress


class Counter:
    total = 0

    def count(self):
        os.write(1, b"a library's chatter")
        report_progress("counting")
        self.total += 1
        return self.total

    def refuse(self):
        raise VideoError("no good")

    def forbid(self):
        raise Refusal("stale", "too late")

    def crash(self):
        os._exit(11)

    def hang(self):
        time.sleep(60)

    def slip(self):
        return self.total / 0

    def close(self):
        pass


def in_two_halves(second_half, progress):
    progress(0.5)
    second_half.touch()
