"""What a check has to say."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

#: Only "fail" stops a party. "skip" is a check that could not be made.
Status = Literal["ok", "warn", "fail", "skip"]

REINSTALL = "Install posejudge again, in an environment of its own."


@dataclass(frozen=True)
class Finding:
    check: str
    status: Status
    message: str
    #: What to do about it.
    advice: str | None = None
    #: The message's figures, for a program.
    facts: dict[str, Any] = field(default_factory=dict)
