"""Random abilities of the kinds that designers write, with every part of the deck language among them."""

import random
import re

# `#` is a small number, `@` a large one, `HERO`, `ARM` and `FOE` are kinds of card, and `GOOD` and `BAD` are effects.
_GOOD = """heal 1|heal 2|supplies #|supplies @|boost @|gain ARM|gain weapon|gain vaccine|gain berserker|draw -#"""
_BAD = """infect 1|break 1|call 1|draw #|supplies -#|boost -#"""
_GOOD_9 = """kill strongest|kill weakest|kill chosen|kill all FOE|grow # strongest|grow # weakest|grow 1 all|heal all
    |grow # chosen|grow # all HERO|grow 1 all weapon|save 1|recall 1|gain HERO|gain character|perk|heal 1 chosen"""
_BAD_9 = """infect strongest|infect weakest|infect chosen|break strongest|grow -1 all|grow # all zombie"""
_EIGHT = {
    "character": "+1 per ally|+1 per enemy|+1 per level|+@ against FOE|+# with ARM|on win: heal 1|on win: supplies 1"
    "|on draw: GOOD|on draw: BAD|on loss: GOOD",
    "weapon": "uses #|uses 2|sturdy|+1 per enemy|+1 per level|+@ against FOE|on win: draw 1|on win: supplies 1",
    "zombie": "+1 per ally|+1 per level|+# per level|+1 per enemy|+# against HERO|on win: BAD|on win: GOOD"
    "|on draw: BAD|on loss: BAD",
    "location": "on arrive: GOOD|on arrive: BAD|on win: GOOD|on win: GOOD|on arrive: BAD; on win: GOOD|on loss: BAD",
    "escape": "on arrive: GOOD|on arrive: GOOD then BAD",
    "event": "on use: GOOD|on use: GOOD|on use: GOOD then BAD|on use: boost @|on draw: GOOD|on draw: BAD",
}
_NINE = {
    "character": "+# wielding ARM|+# per HERO|+1 per 2 supplies|+# per infection|+# per fallen|+@ alone|give HERO +#"
    "|give character +1|give ARM +#|give weapon sturdy|seats +1|carry +#|tries +1|on win: grow 1|on escape: grow #"
    "|on escape: GOOD|on camp: pay # then GOOD|on loss: save 1",
    "weapon": "on win: grow 1|on win: infect holder|+1 per ARM|+# per fallen|on loss: save 1 then break self"
    "|give HERO +1",
    "zombie": "+1 per FOE|give FOE +1|on win: pursue|give ARM -1|+# per infection",
    "location": "on win: perk|on win: pay @ then GOOD|on arrive: pay # then GOOD or GOOD|on win: GOOD or GOOD"
    "|give ARM -#|give FOE +1|give HERO +#|tries +#",
    "event": "on use: GOOD or GOOD|on use: pay # then GOOD",
    "perk": "+@|+@|give ARM +#|give HERO +#|give character +#|give weapon +#|+# per HERO|+# per ARM|+# per weapon"
    "|+1 per supply|+@ per infection|+# per fallen|+# per level|+# per ally|+1 per enemy|+@ against horde|seats +1"
    "|seats -1; +@; +@|carry +@|tries +1|give character immune|give weapon sturdy|medic #|give HERO +# wielding ARM"
    "|on arrive: GOOD|on win: GOOD|on win: supplies 1|on escape: GOOD|on camp: pay # then GOOD|on loss: GOOD"
    "|on camp: pay # then heal 1 or pay @ then GOOD|+@; on escape: BAD|give zombie -1|give character +1 per level",
    "horde": "|give ARM -#|give HERO -#|+# per enemy|+# per level|on arrive: BAD|on arrive: BAD|on win: GOOD"
    "|give zombie +#|+# per weapon",
}


def _options(text):
    return [option.strip() for option in text.split("|")]


def random_ability(dice: random.Random, card_type: str, section: int, kinds: dict[str, list[str]], scale: float) -> str:
    """Returns an ability from the rules up to this section. `kinds` has the words for `HERO`, `ARM` and `FOE`."""
    tables = [table for table in ([_EIGHT, _NINE] if section > 8 else [_EIGHT]) if card_type in table]
    good, bad = ([_GOOD, _GOOD_9], [_BAD, _BAD_9]) if section > 8 else ([_GOOD], [_BAD])

    def filled(slot):
        if (word := slot.group()) in kinds:
            return dice.choice(kinds[word])
        if word in "#@":
            return str(max(1, round(scale * (dice.uniform(1, 3) if word == "#" else dice.uniform(3, 7)))))
        return fill(dice.choice(_options(dice.choice(good if word == "GOOD" else bad))))

    def fill(text):
        return re.sub(r"[A-Z]+|[#@]", filled, text)

    return fill(dice.choice(_options(dice.choice(tables)[card_type])))
