"""The player's choices: what each is called, what it would change, and what to warn of."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from deadend.decks.abilities.syntax import added_up
from deadend.engine import cards, counting, flow, lookahead, previews, prompts
from deadend.engine.abilities.memory import Due
from deadend.engine.abilities.resolving import cause_of_pick
from deadend.engine.abilities.triggers import ON_CAMP
from deadend.engine.cards import Card
from deadend.engine.facing import Shift
from deadend.engine.prompts import Move
from deadend.engine.rules import group, strength
from deadend.engine.state import State
from deadend.engine.survival import scavenging, supplies
from deadend.play.taps import LEAVING, has_real_choices, text_of
from deadend.view.narrator import Narrator
from deadend.view.rulebook import Clause, clauses
from deadend.view.table import abilities, picks, survival

_FINAL = (*LEAVING, prompts.FIGHT)
_MOST_EQUALS, _MOST_IN_A_FIGHT = 6, 4
_FORMS = ("outlook", "brief")
_CLAUSES_OF_VERB = {
    prompts.EXPLORE: "camp.ruling-return draw.book-limit camp.ruling-ground",
    prompts.RETURN: "camp.book-new camp.ruling-return defeat.book-bound",
    prompts.TAKE: "strength.book-sum actions.ruling-weapons",
    prompts.DROP: "actions.ruling-weapons camp.ruling-ground",
    prompts.VACCINATE: "infection.book-vaccine actions.ruling-stash",
    prompts.LEAD: "limit.book-limit limit.ruling-card",
    prompts.BERSERK: "strength.book-berserk strength.ruling-berserk",
    prompts.FIGHT: "fight.book-totals fight.book-bystanders defeat.book-die",
    prompts.DISMISS: "shrink.book-shrink shrink.ruling-choice",
    prompts.GO: "scout.ours-choose supplies.ours-gain",
    prompts.SCAVENGE: "scavenge.ours-draw scavenge.ours-acts",
    prompts.SPEND: "supplies.ours-spend",
    prompts.STAND: "stand.ours-horde stand.ours-fight stand.ours-loss",
    prompts.USE: "triggers.ours-use effects.ours-wait",
    prompts.HEAL: "effects.ours-heal",
    prompts.TARGET: "targets.ours-aim",
    prompts.OPTION: "choices.ours-rows choices.ours-price",
    prompts.RECALL: "effects.ours-recall",
    prompts.PERK: "perks.ours-offer perks.ours-bonus",
    prompts.DRAFT: "draft.ours-draft",
    prompts.SEAT: "seats.ours-wait seats.ours-leave",
}
_VERB_OF_STORED = {cards.VACCINE: prompts.VACCINATE, cards.BERSERKER: prompts.BERSERK, cards.LEADER: prompts.LEAD}


@dataclass(frozen=True)
class Choice:
    move: Move
    label: str
    effect: str
    warning: str  # if it is not empty, ask before playing the move
    brief: str  # the effect, for a narrow button
    route: survival.Route | None = None
    idle: bool = False  # it would use up a card, and do nothing
    moves: tuple[Move, ...] = ()  # all that its tap plays, where that may be more than `move`
    arms: bool = False  # it is the share-out of the weapons
    spare: bool = False  # another choice does the same better, so it is only listed
    shift: Shift | None = None

    @property
    def text(self) -> str:
        return text_of(self.moves or [self.move])

    @property
    def final(self) -> bool:
        """Whether it leaves the camp, or starts the fight."""
        return self.move.verb in _FINAL


def question(narrator: Narrator, state: State) -> str:
    if state.prompt == prompts.CAMP and state.escape:
        return narrator("ask.camp-stand")
    if survival.can_scavenge(state) and lookahead.is_winning(state):
        return narrator("ask.fight-scavenge" if strength.tally(state).zombies else "ask.quiet-scavenge")
    asked, cause = narrator(f"ask.{prompts.NAMES[state.prompt]}"), cause_of_pick(state)
    if state.prompt == prompts.TARGET:
        asked = picks.target_question(narrator, state)
    elif state.prompt == prompts.CAMP and state.build.waiting:
        asked = narrator("ask.camp-seats")
    return narrator("ask.caused", card=cause, question=asked) if cause else asked


def choices(narrator: Narrator, state: State) -> list[Choice]:
    """Returns every legal move, the natural one first."""
    natural = str(lookahead.natural_move(state))
    moves = sorted(flow.legal_moves(state), key=lambda move: str(move) != natural)
    warning = leaving_warning(narrator, state)
    return [choice_of(narrator, state, move, warning if move.verb in _FINAL else "") for move in moves]


def equals(narrator: Narrator, state: State, among: Sequence[Choice]) -> list[Choice]:
    """Returns the options of a real choice under our rules, or nothing. Their order says nothing of their worth."""
    if not has_real_choices(state) or not among:
        return []
    natural, verbs = among[0], (prompts.SCAVENGE, prompts.SPEND, prompts.FIGHT)
    if state.prompt == prompts.FIGHT:
        options = [choice for verb in verbs for choice in among if choice.move.verb == verb]
        plays = lookahead.way_by_cards(state)[:1] if natural.move.verb == prompts.SPEND else [natural.move]
        for choice in among:
            if choice not in options and str(choice.move) in map(str, plays):
                options.insert(-1, _named_by_its_card(narrator, state, choice))
        uses = [choice for choice in among[1:] if choice.move.verb == prompts.USE and _could_help(state, choice.move)]
        options[-1:-1] = (_named_by_its_card(narrator, state, use) for use in uses)
        while len(options) > _MOST_IN_A_FIGHT:  # scavenging seldom saves a fight, and the stash shows its own cards
            options.pop(0 if options[0].move.verb == prompts.SCAVENGE else -2)
    elif state.prompt == prompts.CAMP:
        among = [choice for choice in among if not choice.spare]
        is_open = natural.final or trades_abilities(state, natural.move)
        options = [choice for choice in among if choice.final or choice is natural] if is_open else []
        options[:0] = _before_leaving(state, among)[: max(0, _MOST_IN_A_FIGHT - len(options))] * is_open
    else:
        options = sorted(among, key=lambda choice: str(choice.move))
    return options if 1 < len(options) <= _MOST_EQUALS else []


def _before_leaving(state: State, among: Sequence[Choice]) -> list[Choice]:
    """Returns what the group gives up by leaving this camp: the best change of heroes, and each ability of use here."""
    seat = lookahead.best_seating(state, True) if state.build.waiting else None
    uses = [it for it in among if picks.acts_at_camp(state, it.move) and not it.idle]
    return [it for it in among if str(it.move) == str(seat)] + uses


def trades_abilities(state: State, move: Move) -> bool:
    """Returns whether a move trades one weapon for another, where strength is not all that tells them apart."""
    held = state.hero(move.card).weapon if move.verb == prompts.TAKE else None
    return bool(held and move.weapon and (held.abilities or move.weapon.abilities))


def _could_help(state: State, use: Move) -> bool:
    """Returns whether the group is behind, and this card makes it stronger or richer before chance has its say."""
    trial = lookahead.after(state, use)
    helps = lookahead.lead(trial) > lookahead.lead(state) or trial.supplies > state.supplies
    return not lookahead.is_winning(state) and (helps or trial.prompt in (prompts.HEAL, *picks.PROMPTS))


def _named_by_its_card(narrator: Narrator, state: State, choice: Choice) -> Choice:
    """Returns a play from the stash with the card's name for its label, which fits beside other options."""
    card = next(card for card in state.stash if choices_on(card, [choice], state))
    hero = [narrator.name(choice.move.card)] if choice.move.card and choice.move.card is not card else []
    return replace(choice, label=narrator.name(card), brief=", ".join([*hero, choice.brief]))


def choices_on(card: Card, among: Sequence[Choice], state: State) -> list[Choice]:
    """Returns those that concern a card: a hero, a location, a weapon on the ground or a card in the stash."""
    verb = _VERB_OF_STORED.get(card.kind) if card in state.stash else None
    own = [choice for choice in among if not choice.arms]
    return [choice for choice in own if card in (choice.move.card, choice.move.weapon) or choice.move.verb == verb]


def label(narrator: Narrator, state: State, move: Move) -> str:
    if move.verb == prompts.FIGHT and not strength.tally(state).zombies:
        return narrator("move.fight-quiet-survival" if state.rules.scavenge else "move.fight-quiet")
    if move.verb == prompts.OPTION and move.card:
        return picks.option_label(narrator, state, move.card.rank)
    if weapon := picks.weapon_aimed_at(state, move):
        return narrator("move.target-weapon", weapon=weapon, card=move.card)
    form = "-for" if move.verb == prompts.SEAT and move.card else ""
    return narrator(f"move.{prompts.NAMES[move.verb]}{form}", card=move.card, weapon=move.weapon)


def why_move(narrator: Narrator, move: Move) -> list[Clause]:
    if move.verb == prompts.USE and move.card and move.card.has(ON_CAMP):
        return clauses(narrator.words, ON_CAMP.clauses)
    return clauses(narrator.words, _CLAUSES_OF_VERB.get(move.verb, "house.book-variants house.ruling-fields"))


def choice_of(narrator: Narrator, state: State, move: Move, warning: str) -> Choice:
    route, idle = None, False
    if has_real_choices(state) and move.verb in (prompts.GO, prompts.RETURN):
        route = survival.route(state, move)
        effect, brief = _route_effects(narrator, state, route)
    elif move.verb == prompts.USE:
        effects = previews.of_using(state, move)
        idle = effects.is_idle()
        effect, brief = _use_effects(narrator, effects, _sure_verdict(narrator, state, move))
        if idle:
            effect = narrator("outlook.in-vain" if picks.acts_at_camp(state, move) else "outlook.idle")
            brief = narrator("web.not-now")
    elif move.verb in picks.VERBS:
        effect, brief = _pick_effects(narrator, state, move)
    elif move.verb == prompts.SCAVENGE:
        effect, brief = _scavenging_effects(narrator, state)
    elif move.verb == prompts.SPEND:
        win = previews.win(state)
        form = "" if win.is_exact else "-open"
        effect = narrator(f"outlook.spend{form}", n=win.price, before=state.supplies, after=win.supplies)
        brief = narrator("brief.spend", n=win.supplies) if win.is_exact else effect
    elif move.verb == prompts.FIGHT:
        effect, brief = _fight_effects(narrator, state)
    else:
        effect = brief = _effect(narrator, state, move)
    if move.verb == prompts.VACCINATE and state.prompt == prompts.CAMP:
        brief = _change(narrator, state, lookahead.after(state, move))
    elif move.verb == prompts.EXPLORE and state.rules.scout > 1:
        brief = narrator("brief.explore", n=state.rules.scout)
    return Choice(move, label(narrator, state, move), effect, warning, brief, route, idle)


def _route_effects(narrator: Narrator, state: State, route: survival.Route) -> tuple[str, str]:
    """Returns a route's consequences in full, and in brief."""
    there, chance = route.arrival, "" if route.risk is None else survival.rough_percent(narrator, route.risk)
    drawn = survival.cards_ahead(narrator, there)
    notes = [drawn, narrator("outlook.risk", chance=chance)] if chance else [drawn]
    if state.rules.supplies and (there.pay or not state.rules.scavenge_pay):
        notes.append(narrator("outlook.usually", what=_pay(narrator, there.pay)))
    notes += _haunted(narrator, state, there.location)
    notes += [narrator("outlook.at-home", card=card, amount=f"{n:+}") for card, n in there.at_home + there.dead_at_home]
    told = ". ".join([", ".join(notes), *(it.removesuffix(".") for it in narrator.abilities(there.location))])
    return told, f"{drawn}, {narrator('brief.risk', chance=chance)}" if chance else drawn


def _haunted(narrator: Narrator, state: State, location: Card) -> list[str]:
    bound = state.haunted.get(location)
    return [narrator("outlook.haunted", dead=narrator.words.join(narrator.names(bound)))] if bound else []


def _use_effects(narrator: Narrator, effects: previews.Effects, verdict: list[str]) -> tuple[str, str]:
    """Returns what a used card would really do, in full and in brief."""

    def in_full(dues: list[Due]) -> list[str]:
        return [narrator.effects((due.ability for due in dues), dues[0].card)] if dues else []

    def in_brief(dues: list[Due]) -> list[str]:
        words = [abilities.keyword(narrator, it) for it in added_up(due.ability for due in dues)]
        return [", ".join(words)] if words else []

    full, brief = (abilities.with_doubt(narrator, effects, word) for word in (in_full, in_brief))
    return "; ".join(full + verdict), ", ".join(brief + verdict)


def _pick_effects(narrator: Narrator, state: State, move: Move) -> tuple[str, str]:
    """Returns what a move of sections 9 and 10 would change: with its card's text, and without."""
    told = picks.consequences(narrator, state, move)
    if state.in_a_fight() and (trial := lookahead.after(state, move)).prompt == prompts.FIGHT:
        told |= {"verdict": _progress(narrator, trial)} if strength.tally(trial).zombies else {}
    full = brief = ", ".join(told.values())
    if move.verb == prompts.SEAT:  # its button stands beside others
        brief = told.get("forsaken") or told.get("strength") or full
    return "; ".join(filter(None, [picks.description(narrator, move).removesuffix("."), full])), brief


def _scavenging_effects(narrator: Narrator, state: State) -> tuple[str, str]:
    """Returns the consequences of scavenging in full, and in brief."""
    if state.box.is_open:  # nobody knows what is face down
        return narrator("outlook.one-more"), narrator("brief.tries", n=scavenging.tries_left(state))
    risk = counting.risk(state, Move(prompts.SCAVENGE))
    key, chance = ("risk", risk) if lookahead.is_winning(state) else ("risk-behind", max(0.0, 1 - risk))
    full, brief = (narrator(f"{form}.{key}", chance=survival.rough_percent(narrator, chance)) for form in _FORMS)
    told, briefly = (
        [narrator("outlook.one-more"), full],
        [narrator("brief.tries", n=scavenging.tries_left(state)), brief],
    )
    if pay := supplies.pay_for_a_try(state):
        told[0] += f", {_pay(narrator, pay)}"
        briefly[0] = _pay(narrator, pay)
    if key == "risk" and (harm := counting.harms(state)).chance:  # with a safe lead, this is what scavenging costs
        told.append(survival.harm_in_words(narrator, harm))
        briefly.append(narrator("brief.harm", chance=survival.rough_percent(narrator, harm.chance)))
    return ", ".join(told), ", ".join(briefly)


def _fight_effects(narrator: Narrator, state: State) -> tuple[str, str]:
    """Returns the fight's outcome and, under our own rules, what it pays or costs: in full, and in brief."""
    verdict = [_verdict(narrator, state)] if strength.tally(state).zombies else []
    full: list[str] = []
    brief: list[str] = []
    if has_real_choices(state) and not lookahead.is_winning(state):
        loss = previews.loss(state)
        brief = [narrator("outlook.game-lost" if loss.ends_game else f"outlook.hero-{loss.death}")]
        # In brief, the stand's heading tells of the supplies.
        full = brief
        if loss.loses_supplies and not loss.ends_game:
            full = [narrator("outlook.stand-lost" if loss.death == "dies" else "outlook.rout", what=brief[0])]
    elif state.rules.supplies and (win := previews.win(state)).pay:
        full = brief = [survival.perhaps(narrator, _pay(narrator, win.pay), win.is_exact)]
    return ", ".join(verdict + full), ", ".join(verdict + brief)


def leaving_warning(narrator: Narrator, state: State) -> str:
    if state.prompt == prompts.CAMP and state.build.waiting and (seat := lookahead.best_seating(state, False)):
        return narrator("warning.seat", card=seat.weapon)
    if state.prompt == prompts.CAMP and (take := lookahead.weapon_for_a_free_hand(state)):
        return narrator("warning.weapon", hero=take.card, weapon=take.weapon)
    if plan := lookahead.way_to_win(state):
        return narrator(
            "warning.fight-supplies" if plan[-1].verb == prompts.SPEND else "warning.fight",
            moves=" + ".join(label(narrator, state, move) for move in plan),
        )
    return ""


def _verdict(narrator: Narrator, state: State) -> str:
    key = "outlook.win" if lookahead.is_winning(state) else "outlook.loss"
    return narrator(key, ours=strength.group_total(state), theirs=strength.zombie_total(state))


def _change(narrator: Narrator, state: State, trial: State) -> str:
    return narrator("outlook.strength", before=strength.group_total(state), after=strength.group_total(trial))


def _progress(narrator: Narrator, trial: State) -> str:
    """Returns how a fight stands after a card is played. One that is still lost says if more would win it."""
    if not lookahead.way_to_win(trial):
        return _verdict(narrator, trial)
    return narrator("outlook.closer", ours=strength.group_total(trial), theirs=strength.zombie_total(trial))


def _sure_verdict(narrator: Narrator, state: State, use: Move) -> list[str]:
    """Returns how the fight stands after using a card, if it was lost, and the card changes it for certain."""
    trial = lookahead.after(state, use)
    is_sure = trial.prompt == prompts.FIGHT and lookahead.lead(trial) != lookahead.lead(state)
    return [_progress(narrator, trial)] if is_sure and not lookahead.is_winning(state) else []


def _effect(narrator: Narrator, state: State, move: Move) -> str:
    card = move.card
    if move.verb == prompts.STAND:
        now, stand = strength.group_total(state), previews.stand(state)
        facts = survival.stand_facts(narrator, stand)
        if now != stand.ours:  # some bonuses hold only at the stand
            facts["ours"] = f"{now} → {facts['ours']}"
        return narrator("outlook.stand", **facts)
    if card is None:
        return ""
    if move.verb == prompts.RETURN:
        drawn = survival.cards_ahead(narrator, previews.arrival(state, move))
        return ", ".join([drawn, *_haunted(narrator, state, card)])
    if move.verb in (prompts.HERO, prompts.RECRUIT, prompts.SWAP_IN):
        return " ".join([narrator.about(card) + ".", *narrator.abilities(card)])
    if move.verb in (prompts.CANCEL, prompts.SWAP_OUT):
        return narrator.about(card)
    trial = lookahead.after(state, move)
    if state.prompt == prompts.FIGHT and move.verb in (prompts.BERSERK, prompts.VACCINATE):
        return _change(narrator, state, trial) if lookahead.is_winning(state) else _progress(narrator, trial)
    measure = group.limit if move.verb == prompts.LEAD else strength.group_total
    key = {prompts.LEAD: "seats", prompts.VACCINATE: "cure"}.get(move.verb, "strength")
    return narrator(f"outlook.{key}", before=measure(state), after=measure(trial))


def _pay(narrator: Narrator, pay: int) -> str:
    if pay < 0:
        return narrator("effect.do-supplies-less", n=-pay)
    return narrator("outlook.pay", n=pay) if pay else narrator("outlook.no-pay")
