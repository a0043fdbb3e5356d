"""A job that gives way does no work while the camera is judging."""

import threading
import time
from contextlib import closing

from posejudge.party.recording.jobs import Jobs
from tests.support.counter import in_two_halves
from tests.support.waiting import wait_until


def test_it_stands_still_while_frames_come_and_can_be_cancelled_meanwhile(tmp_path):
    judging, second_half = threading.Event(), tmp_path / "second-half"
    with closing(Jobs(tmp_path, judging.is_set)) as jobs:
        judging.set()
        cancelled, job = jobs.new(), jobs.new()
        for one in cancelled, job:
            one.gives_way = True
            jobs.start(one, in_two_halves, second_half)
        wait_until(lambda: cancelled.share)
        jobs.cancel(cancelled.id)
        wait_until(lambda: job.share)
        time.sleep(0.5)
        assert not job.done and not second_half.exists()
        judging.clear()
        wait_until(lambda: job.done)
        assert second_half.exists() and not job.problem
