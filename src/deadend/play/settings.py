"""The player's preferences, which the terminal and the browser share."""

from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path

from deadend.base.errors import BadInput
from deadend.base.files.json_file import JsonFile
from deadend.career import results_file
from deadend.play.referee import learned_box

FILE = JsonFile("settings.json")
_FILES = {"results": results_file.FILE, "settings": FILE, "box": learned_box.FILE}
SPEEDS = ("slow", "normal", "fast", "instant")
SWITCHES = ("quick_pace", "sound", "vibration", "guide", "always_roll")


@dataclass(frozen=True)
class Settings:
    speed: str = "normal"
    quick_pace: bool = False
    sound: bool = True
    vibration: bool = True
    guide: bool = True
    tips_seen: list[str] = field(default_factory=list)
    always_roll: bool = False
    box: str = ""  # the identity of the deck that the referee last corrected
    site: str = ""  # the address that links lead to: see links.py


def load_settings() -> Settings:
    """Returns the settings, with defaults for whatever cannot be read, so that a game can always be played."""
    defaults = Settings()
    with suppress(BadInput):
        content = FILE.read()
        names = (entry.name for entry in fields(Settings))
        known = {name: content[name] for name in names if type(content.get(name)) is type(getattr(defaults, name))}
        if known.get("speed") not in SPEEDS:
            known.pop("speed", None)
        return Settings(**known)
    return defaults


def change_settings(**changes: object) -> None:
    with FILE.editing() as content:
        content.update(changes)


def damaged_files() -> dict[str, BadInput]:
    """Returns why `results`, `settings` or the learned `box` cannot be read, for each that cannot."""
    return {name: error for name, file in _FILES.items() if (error := file.damage())}


def set_aside(name: str) -> Path | None:
    """Renames one of the `damaged_files`, and returns its new path."""
    return _FILES[name].set_aside() if name in _FILES else None
