"""What the JSON files that smallprint keeps in a project share: locks and release records."""

import json
import re

from pydantic import BaseModel, ConfigDict

from smallprint.problems import InputError, Location


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def as_file(self) -> bytes:
        """A line for each value, so that git can merge it, and none for a default."""
        content = self.model_dump(mode="json", exclude_defaults=True)
        return (json.dumps(content, indent=1, ensure_ascii=False) + "\n").encode()


def refuse_later_format(text: str, file: str, latest: int) -> None:
    """Looks before the file is validated, since a later format's fields would seem to be damage."""
    if (stated := re.match(r'\s*\{\s*"format":\s*(\d{1,9})', text)) and int(stated[1]) > latest:
        message = f"the file has format {stated[1]}, and this smallprint reads up to {latest}"
        raise InputError(message, "Upgrade smallprint.", Location(file))
