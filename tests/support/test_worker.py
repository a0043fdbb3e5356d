import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from posejudge.errors import CrashError, VideoError
from posejudge.games.moves import Refusal
from posejudge.support.worker import Worker
from tests.support.counter import Counter


@pytest.fixture
def worker():
    with closing(Worker(Counter)) as started:
        yield started


def test_a_service_keeps_its_state_through_a_refusal_and_through_printing(worker):
    assert worker.call(Counter.count) == 1
    with pytest.raises(VideoError, match="no good"):
        worker.call(Counter.refuse)
    with pytest.raises(Refusal, match="too late"):
        worker.call(Counter.forbid)
    assert worker.call(Counter.count) == 2


@pytest.mark.parametrize("fault", [Counter.crash, Counter.hang, Counter.slip])
def test_a_crash_a_hang_or_a_bug_costs_one_call(worker, fault):
    worker.call(Counter.count)
    worker.patience = 0.5
    with pytest.raises(CrashError):
        worker.call(fault)
    worker.patience = None
    assert worker.call(Counter.count) == 1


def test_progress_comes_before_the_answer():
    heard = []
    with closing(Worker(Counter, on_progress=heard.append)) as worker:
        assert (worker.call(Counter.count), heard) == (1, ["counting"])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux shares out the cores by session")
def test_a_background_process_stands_back_for_other_sessions_too():
    if subprocess.run(
        "echo 1 > /proc/self/autogroup", shell=True, start_new_session=True
    ).returncode:
        pytest.skip("this kernel does not share out the cores by session")
    with closing(Worker(Counter, background=True)) as worker:
        worker.call(Counter.count)
        assert Path(f"/proc/{worker.pid}/autogroup").read_text().split()[-1] == "10"


def test_a_bug_s_traceback_is_logged_and_not_printed(worker, caplog, capfd):
    with pytest.raises(CrashError):
        worker.call(Counter.slip)
    assert "ZeroDivisionError" in caplog.text
    assert "Traceback" not in capfd.readouterr().err


@pytest.mark.parametrize("after", [0, 0.002, 0.02, 0.5])
def test_kills_from_many_threads_end_a_call_whenever_they_come(after):
    worker, before = Worker(Counter), set(psutil.Process().children())
    killers = [threading.Timer(after, worker.kill) for _ in range(4)]
    for killer in killers:
        killer.start()
    for _ in range(2):
        with pytest.raises(CrashError):
            worker.call(Counter.hang)
    for killer in killers:
        killer.join()
    assert psutil.wait_procs(set(psutil.Process().children()) - before, 10)[1] == []
