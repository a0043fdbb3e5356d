"""Reads the small, versioned JSON files that posejudge keeps."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from posejudge.errors import PosejudgeError
from posejudge.support.reading import read_text

Form = TypeVar("Form", bound=BaseModel)


def read_document(
    path: Path,
    form: type[Form],
    limit: int,
    fault: type[PosejudgeError],
    if_newer: type[PosejudgeError] | None = None,
) -> Form:
    """The default of the form's `version` is the newest that can be read."""
    text = read_text(path, limit, fault)
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise fault(f"{path} is damaged: it is not valid JSON") from None
    version = fields.get("version") if isinstance(fields, dict) else None
    if isinstance(version, int) and version > form.model_fields["version"].default:
        raise (if_newer or fault)(f"{path} has version {version}, which needs a newer posejudge")
    try:
        return form.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        key = "".join(f'key "{step}": ' for step in first["loc"][:1])
        raise fault(f"{path} is damaged: {key}{first['msg'].lower()}") from None
