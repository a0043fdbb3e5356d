"""Runs every check, in a process of its own.

A broken library can crash or hang as well as raise, and a camera's driver writes to the terminal
past Python. None of that reaches the report, or stops the next check.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator
from functools import partial
from pathlib import Path

from posejudge.doctor import cameras, contents, packages, room, speed, storage
from posejudge.doctor.finding import REINSTALL, Finding, Status
from posejudge.errors import CrashError, InstallError, PosejudgeError
from posejudge.support.worker import Worker

# Far more than a check takes, since a virus scanner may read each library on its first load.
_HUNG_AFTER = 60.0
_REPLUG = "Unplug the camera, plug it in again, and close other programs that use it."


class _Checker:
    """The side that does the work. It keeps the camera's frames, which are too big to pass."""

    def __init__(self) -> None:
        self._sample: cameras.Sample | None = None

    def check(self, check: Callable[[], Finding]) -> list[Finding]:
        return [check()]

    def survey(self, chosen: int | Path | None) -> list[Finding]:
        findings, self._sample = cameras.survey(chosen)
        return findings

    def advise(self) -> list[Finding]:
        if self._sample is None:
            return [*room.GENERAL]
        return room.advise(self._sample.frames, live=isinstance(self._sample.source, int))

    def attempt(self, work: _Work) -> list[Finding]:
        try:
            return work(self)
        except PosejudgeError:
            raise
        except Exception as error:
            raise PosejudgeError(f"{type(error).__name__}: {error}") from None

    def close(self) -> None:
        """Each check lets go of what it opens."""


_Work = Callable[[_Checker], list[Finding]]


def examine(data: Path, camera: int | Path | None) -> Generator[Finding, None, None]:
    """Findings as they are made."""
    checker = Worker(_Checker, quiet=True)
    checker.patience = _HUNG_AFTER
    failed: set[str] = set()

    def run(
        name: str,
        work: _Work,
        needs: tuple[str, ...] = (),
        at_worst: Status = "fail",
        advice: str = REINSTALL,
    ) -> Iterator[Finding]:
        try:
            if unmet := [need for need in needs if need in failed]:
                findings = [Finding(name, "skip", f"not checked until `{unmet[0]}` is mended")]
            else:
                findings = checker.call(_Checker.attempt, work)
        except CrashError:
            findings = [Finding(name, at_worst, "this check crashed or hung", advice)]
        except InstallError as error:
            cause, _, remedy = str(error).rpartition(": ")
            remedy = f"{remedy[:1].upper()}{remedy[1:]}."
            findings = [Finding(name, at_worst, cause or str(error), remedy if cause else advice)]
        except PosejudgeError as error:
            findings = [Finding(name, at_worst, str(error), advice)]
        failed.update(finding.check for finding in findings if finding.status == "fail")
        yield from findings

    def one(check: Callable[[], Finding]) -> _Work:
        return partial(_Checker.check, check=check)

    try:
        yield from run("python", one(packages.python), at_worst="warn")
        yield from run("libraries", one(packages.versions), at_worst="warn")
        yield from run("opencv", one(packages.opencv), at_worst="warn")
        yield from run("system", one(packages.system_libraries))
        yield from run("rules", one(contents.rules))
        yield from run("page", one(contents.page))
        yield from run("clip", one(contents.clip))
        yield from run("models", one(contents.models), ("system",))
        yield from run("recording", one(storage.recording), ("system",), "warn")
        yield from run("data", one(partial(storage.data_folder, data)))
        yield storage.log_file(data)
        yield from run("speed", one(speed.speed), ("system", "rules", "clip", "models"))
        survey = partial(_Checker.survey, chosen=camera)
        yield from run("camera", survey, ("system",), "warn", _REPLUG)
        if failed & {"system", "models"}:
            yield from room.GENERAL
        else:
            yield from run("light", _Checker.advise, at_worst="warn")
    finally:
        checker.kill()  # After Ctrl+C, nobody wants to wait for a check to end.
