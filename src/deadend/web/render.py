"""Renders the templates, with every value escaped."""

from functools import cache
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

import deadend
from deadend.decks.art.choose import drawn_name, picture_name, poster_name, shows_our_zombies
from deadend.decks.art.credit import has_icon
from deadend.decks.deck import Deck
from deadend.decks.markup import runs_of
from deadend.play.links import link_to
from deadend.play.session import Session
from deadend.view.deck_rules import rules_line
from deadend.words.catalogue import LANGUAGES, Words

# In a deck with a setting of its own, these serve for a missing poster better than ours would.
_STAND_INS = {"camp": ["cover"], "stand": ["finale", "cover"], "finale": ["stand", "cover"]}


@cache
def environment() -> Environment:
    templates = Environment(
        loader=PackageLoader("deadend.web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    languages = {code: Words(code)("web.language") for code in LANGUAGES}
    templates.globals.update(languages=languages, version=deadend.__version__, game_address=game_address)
    templates.globals.update(poster=poster, portrait=portrait, rules_line=rules_line, link_to=link_to)
    templates.globals.update(has_icon=has_icon)
    templates.filters["styled"] = styled
    return templates


def styled(text: str) -> Markup:
    """Returns the HTML of a flavour text or a rule, with its bold, italics and line breaks. It suits no attribute."""
    html = Markup()
    for run in runs_of(text):
        words = Markup("<br>").join(run.text.split("\n"))
        words = Markup("<em>%s</em>") % words if run.italic else words
        html += Markup("<strong>%s</strong>") % words if run.bold else words
    return html


def game_address(name: str) -> str:
    return f"games/{quote(name, safe='', errors='replace')}"


def rival_address(name: str, bot: str) -> str:
    return f"{game_address(name)}/bot/{bot}"


def poster(deck: Deck, which: str) -> str:
    """Returns the address of the wide picture `cover`, `camp`, `stand`, `finale`, `won` or `lost`."""
    names = [which, *_STAND_INS[which]] if which in _STAND_INS and not shows_our_zombies(deck) else [which]
    own = next(filter(None, (poster_name(deck, name) for name in names)), None) or drawn_name(deck, f"poster-{which}")
    return f"art/{own}" if own else f"static/art/{'poster' if which == 'cover' else which}.svg"


def portrait(session: Session) -> str:
    """Returns the address of a picture for a saved game: its first hero, or else the last who fell."""
    heroes, fallen = session.state.heroes, session.state.pursuers
    if not heroes and not fallen:
        return poster(session.deck, "cover")
    return f"art/{picture_name(session.deck, (heroes[0].card if heroes else fallen[-1]).id, dead=not heroes)}"


def render(template: str, **facts: Any) -> Markup:
    return Markup(environment().get_template(template).render(facts))


def macros(template: str) -> Any:
    return environment().get_template(template).module
