import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from posejudge.errors import CrashError, VideoError
from posejudge.support.worker import Apart
from tests.support.counter import Counter


@pytest.fixture
def apart():
    with closing(Apart(Counter)) as started:
        yield started


def test_a_resident_keeps_its_state_through_a_refusal_and_through_printing(apart):
    assert apart.call(Counter.count) == 1
    with pytest.raises(VideoError, match="no good"):
        apart.call(Counter.refuse)
    assert apart.call(Counter.count) == 2


@pytest.mark.parametrize("fault", [Counter.crash, Counter.hang, Counter.slip])
def test_a_crash_a_hang_or_a_bug_costs_one_call(apart, fault):
    apart.call(Counter.count)
    apart.patience = 0.5
    with pytest.raises(CrashError):
        apart.call(fault)
    apart.patience = None
    assert apart.call(Counter.count) == 1


def test_news_comes_before_the_answer():
    heard = []
    with closing(Apart(Counter, on_news=heard.append)) as apart:
        assert (apart.call(Counter.count), heard) == (1, ["counting"])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux shares out the cores by session")
def test_a_background_process_stands_back_for_other_sessions_too():
    if subprocess.run(
        "echo 1 > /proc/self/autogroup", shell=True, start_new_session=True
    ).returncode:
        pytest.skip("this kernel does not share out the cores by session")
    with closing(Apart(Counter, background=True)) as apart:
        apart.call(Counter.count)
        assert Path(f"/proc/{apart._process.pid}/autogroup").read_text().split()[-1] == "10"
