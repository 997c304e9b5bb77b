"""Words each night: its twist, made from the house rule that it changes, and how the player stands on it."""

from deadend.career.ladder import Night
from deadend.engine.house_rules import FIELDS, Rules
from deadend.rulesets.difficulty import DIFFICULTIES, NIGHTS, SURVIVAL
from deadend.rulesets.difficulty_rates import difficulty_rates
from deadend.words.catalogue import Words


def state(words: Words, night: Night) -> str:
    """Returns a line such as "Won unaided · 3 tries · best score 820"."""
    if not night.is_open:
        return words("nights.opens", n=night.number - 1)
    parts = [words("nights.won-unaided" if night.won_unaided else "nights.won-assisted")] * night.won
    parts += [words("nights.tries", n=night.tries) if night.tries else words("nights.untried")]
    return " · ".join(parts if night.best is None else [*parts, words("nights.best", n=night.best)])


def rate(words: Words, difficulty: str) -> str:
    """Returns how often a bot wins with the classic deck, or nothing if that has not been measured."""
    if not (measured := difficulty_rates().get(difficulty)):
        return ""
    key = "nights.rate-expert" if measured.get("bot") == "expert" else "new.rate"
    return words(key, rate=words.percent(measured["win_rate"], 0))


def twist(words: Words, night: str) -> str:
    """Returns how a night differs from the one before it, or the first from Survival."""
    order = [SURVIVAL, *NIGHTS]
    before, after = (Rules(**DIFFICULTIES[name]) for name in (order[order.index(night) - 1], night))
    return " ".join(changes(words, before, after))


def changes(words: Words, before: Rules, after: Rules) -> list[str]:
    """Returns a sentence for each house rule that differs."""
    pairs = {field: (before.values[field], after.values[field]) for field in FIELDS}
    return [_sentence(words, field, old, new) for field, (old, new) in pairs.items() if old != new]


def _sentence(words: Words, field: str, old: int | list[str], new: int | list[str]) -> str:
    if isinstance(old, list) or isinstance(new, list):
        picks = [words(f"pick.{pick}") for pick in new] if isinstance(new, list) else []
        return words("twist.choose.some", picks=words.join(picks)) if picks else words("twist.choose.off")
    if new == (1 if field == "scout" else 0) and f"twist.{field}.off" in words.texts:  # it is switched off
        way = "off"
    elif field == "extra_cards":
        way = "up" if new > 0 else "down"
    else:
        way = "up" if new > old else "down"
    return words(f"twist.{field}.{way}", n=abs(new))
