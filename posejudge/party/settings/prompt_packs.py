"""The host's own things to mime, as named packs. This is our addition to the game."""

from __future__ import annotations

import re
import secrets
from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from posejudge.games.monkey_do import See
from posejudge.games.monkey_do.setup import LONGEST_PROMPT
from posejudge.games.moves import Refusal, require, same_name, words
from posejudge.party.settings.prompt_pictures import PICTURE_NAME

MOST_PACKS, MOST_IN_PACKS, LONGEST_PACK_NAME = 100, 5000, 40
PromptKind = Literal["character", "action"]

_SYMBOL = "[\u2300-\u23ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]"
#: A skin tone, "draw this in colour", or the letters of a region's flag.
_MODIFIERS = "[\U0001f3fb-\U0001f3ff\ufe0f\U000e0020-\U000e007f]*"
_EMOJI = f"[\U0001f1e6-\U0001f1ff]{{2}}|{_SYMBOL}{_MODIFIERS}(?:\u200d{_SYMBOL}{_MODIFIERS})*"
_AT_AN_END = re.compile(f"^(?:{_EMOJI})|(?:{_EMOJI})$")


def _new_id() -> str:
    return secrets.token_hex(6)


class Prompt(BaseModel):
    id: str = Field(default_factory=_new_id)
    #: As it was typed, with any emoji.
    text: str
    kind: PromptKind
    picture: Annotated[str, Field(pattern=f"^{PICTURE_NAME}$")] | None = None

    def card(self) -> See:
        """An emoji at either end of the text is the card's picture, unless it has a real one."""
        found = None if self.picture else _AT_AN_END.search(self.text)
        if not found:
            return See(self.text, self.kind, picture=self.picture)
        rest = (self.text[: found.start()] + self.text[found.end() :]).strip()
        return See(rest or self.text, self.kind, emoji=found[0])


class Pack(BaseModel):
    id: str = Field(default_factory=_new_id)
    name: str
    on: bool = True
    prompts: list[Prompt] = []

    def add(self, lines: Iterable[tuple[PromptKind, str]]) -> None:
        """One that is in the pack already is passed over, so a list can be pasted again."""
        known = {prompt.text.casefold() for prompt in self.prompts}
        for kind, line in lines:
            text = words(line, "A prompt", LONGEST_PROMPT)
            if text.casefold() not in known:
                known.add(text.casefold())
                self.prompts.append(Prompt(text=text, kind=kind))


class Packs(BaseModel):
    packs: list[Pack] = []

    def pack(self, pack_id: str) -> Pack:
        for pack in self.packs:
            if pack.id == pack_id:
                return pack
        raise Refusal("stale", "That pack has been deleted.")

    def prompt(self, prompt_id: str) -> Prompt:
        for prompt in self.prompts():
            if prompt.id == prompt_id:
                return prompt
        raise Refusal("stale", "That prompt has been deleted.")

    def prompts(self) -> list[Prompt]:
        return [prompt for pack in self.packs for prompt in pack.prompts]

    def pictures(self) -> set[str]:
        return {prompt.picture for prompt in self.prompts() if prompt.picture}

    def named(self, name: str) -> Pack | None:
        return next((pack for pack in self.packs if same_name(pack.name, name)), None)

    def create(self, name: str) -> Pack:
        self.packs.append(pack := Pack(name=self._free_name(name)))
        return pack

    def rename(self, pack_id: str, name: str) -> None:
        pack = self.pack(pack_id)
        pack.name = self._free_name(name, pack)

    def reword(self, prompt_id: str, text: str) -> None:
        self.prompt(prompt_id).text = words(text, "A prompt", LONGEST_PROMPT)

    def delete(self, either_id: str) -> None:
        """A pack, or one prompt."""
        self.packs = [pack for pack in self.packs if pack.id != either_id]
        for pack in self.packs:
            pack.prompts = [prompt for prompt in pack.prompts if prompt.id != either_id]

    def check_size(self) -> None:
        require(len(self.packs) <= MOST_PACKS, "too_many", f"You can keep {MOST_PACKS} packs.")
        too_many = f"Your packs can hold {MOST_IN_PACKS:,} prompts in all."
        require(len(self.prompts()) <= MOST_IN_PACKS, "too_many", too_many)

    def _free_name(self, typed: str, renamed: Pack | None = None) -> str:
        name = words(typed, "A pack's name", LONGEST_PACK_NAME)
        taken = self.named(name) not in (None, renamed)
        require(not taken, "same_name", f"There is a pack called “{name}” already.")
        return name
