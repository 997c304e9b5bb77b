"""The moments at which effects happen. `setting_off.py` has the steps that set them off."""

from typing import Final

from deadend.engine.abilities.kind import COUNTED, FIGHTERS, Trigger

_DRAWN: Final = (*FIGHTERS, "vaccine", "event")
_PRESENT: Final = ("location", *COUNTED)
_PLACES: Final = ("location", "escape", "perk", "horde")
_THE_GROUPS: Final = ("character", "weapon", "perk")

ON_ARRIVE: Final = Trigger("on arrive", "on arrive: heal 1", "triggers.ours-arrive", _PLACES, "on-arrive")
ON_DRAW: Final = Trigger("on draw", "on draw: draw 1", "triggers.ours-draw", _DRAWN, "on-draw")
ON_WIN: Final = Trigger("on win", "on win: supplies 2", "triggers.ours-outcome", _PRESENT, "on-win")
ON_LOSS: Final = Trigger("on loss", "on loss: break 1", "triggers.ours-outcome", _PRESENT, "on-loss")
ON_USE: Final = Trigger("on use", "on use: boost 5 then call 1", "triggers.ours-use", ("event",), "use")
ON_CAMP: Final = Trigger("on camp", "on camp: pay 2 then heal 1", "triggers.ours-camp", _THE_GROUPS, "on-camp", 9)
ON_ESCAPE: Final = Trigger("on escape", "on escape: grow 1 all", "triggers.ours-escape", _THE_GROUPS, "on-escape", 9)
