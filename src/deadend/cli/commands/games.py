"""`deadend play`, `deadend referee` and `deadend replay`"""

import os
from argparse import Namespace
from pathlib import Path

from deadend.base.errors import at, bad
from deadend.bots.registry import BOTS, find_bot
from deadend.career import daily, ladder
from deadend.cli.options import add_deck_and_rules, add_json, flags_given, game_file, new_record, print_json, rules_of
from deadend.cli.parser import Parser
from deadend.cli.terminal.any_box import TerminalAnyBox
from deadend.cli.terminal.game import TerminalGame
from deadend.cli.terminal.referee import TerminalReferee
from deadend.cli.terminal.results import show_score
from deadend.cli.terminal.screen import Screen
from deadend.cli.terminal.table import TableText
from deadend.cli.terminal.welcome import offer_to_go_on, show_title
from deadend.decks.library import as_deck, load_deck
from deadend.engine.events import Event
from deadend.engine.notation import position
from deadend.play.challenges import known_decks, receive
from deadend.play.referee.owners_deck import deck_called, refereed_record, usual_deck
from deadend.play.referee.session import RefereeSession
from deadend.play.saved_games import SavedGames
from deadend.play.session import Session
from deadend.records.record import BOT, SEEDS, read_record_file, records_in
from deadend.records.replay import replay
from deadend.records.save_file import SaveFile
from deadend.rulesets.difficulty import DECKS_OWN, NIGHTS
from deadend.view.narrator import Narrator
from deadend.view.table.scene import scene
from deadend.words.catalogue import Words

# The flags that choose the whole game, each with the flags that it leaves free.
_OCCASIONS = {"night": ("deck",), "daily": ("deck", "difficulty"), "challenge": ("deck",)}


def add_to(parser: Parser) -> None:
    words = parser.words
    examples = ("play", "play --seed 7 --difficulty gentle --rule levels=3", "play --resume game.json --save game.json")
    command = parser.command(
        "play",
        play,
        *examples,
        "play --bot steady --save game.json",
        "play --deck road",
        "play --night",
        "play --daily",
    )
    command.number("--seed", words("help.seed"), SEEDS)
    command.number("--night", words("help.night"), (1, len(NIGHTS)), nargs="?", const=0)
    command.option("--daily", words("help.daily"), "day", nargs="?", const="")
    command.option("--challenge", words("help.challenge"), "code")
    command.option("--bot", words("help.bot", names=list(BOTS)), "name")
    _add_game_options(command)

    command = parser.command("referee", referee, "referee", "referee --deck any", "referee --lang es --save game.json")
    command.set_defaults(seed=None, bot=None, **dict.fromkeys(_OCCASIONS))
    _add_game_options(command)

    command = parser.command("replay", narrate, "replay game.json", "replay games.jsonl --json")
    command.option("file", words("help.record"), "file", type=game_file)
    add_json(command)


def _add_game_options(command: Parser) -> None:
    command.option("--save", command.words("help.save"), "file", type=Path)
    command.option("--resume", command.words("help.resume"), "file", type=game_file)
    add_deck_and_rules(command)


def play(options: Namespace, words: Words) -> None:
    if has_bot := options.bot is not None:
        with at("--bot"):
            find_bot(options.bot)  # a wrong name is refused before any game is begun
    session = _resumed(options, Session) if options.resume else _new_session(options)
    if has_bot:
        session.record.mode = BOT
    screen = Screen()
    if not (chosen := _settled(screen, options, words, session)):
        return
    if has_bot:
        bot = find_bot(options.bot, chosen.deck)(session.record.seed or 0)
        TerminalGame(screen, chosen, words.language).watch(bot)
    else:
        go_on(screen, chosen, words)


def _new_session(options: Namespace) -> Session:
    if not (occasions := flags_given(options, _OCCASIONS)):
        return Session(new_record(options))
    occasion, saves = occasions[0], SavedGames()
    with at(f"--{occasion}"):
        for flag in [*occasions[1:], *flags_given(options)]:
            if flag not in _OCCASIONS[occasion]:
                raise bad("usage.not-with", other=f"--{flag}")
        if occasion == "challenge":
            decks = known_decks() if options.deck is None else [load_deck(options.deck)]
            record = receive(options.challenge, decks).record
        elif occasion == "daily":
            game = DECKS_OWN if options.difficulty is None else options.difficulty
            record = daily.daily_record(as_deck(options.deck), game, daily.day_named(options.daily))
        else:
            saves.catch_up(only_latest=True)
            record = ladder.night_record(as_deck(options.deck), options.night or None)
    return Session(record) if options.save or options.bot else saves.open(saves.resume_or_add(record))


def referee(options: Namespace, words: Words) -> None:
    if options.resume:
        session = _resumed(options, RefereeSession)
    else:
        deck = deck_called(usual_deck() if options.deck is None else options.deck)
        rules = rules_of(deck, options.difficulty, options.rule)
        session = RefereeSession(refereed_record(options.deck, rules))
    screen = Screen()
    if chosen := _settled(screen, options, words, session):
        go_on(screen, chosen, words)


def go_on(screen: Screen, session: Session, words: Words) -> None:
    if isinstance(session, RefereeSession):
        (TerminalAnyBox if session.is_open else TerminalReferee)(screen, session, words.language).run()
    else:
        TerminalGame(screen, session, words.language).run()


def _settled(screen: Screen, options: Namespace, words: Words, session: Session) -> Session | None:
    """Saves and returns the game to play: this one or, if none in particular was asked for, the player's pick."""
    saves = SavedGames()
    if options.save and not (options.resume and _same_file(options.resume, options.save)):
        session.file = SaveFile(options.save)
    elif not options.save:
        session.file = None if options.bot else saves.place_for(session.record)
    if flags_given(options) or flags_given(options, ("bot", "save", "resume", *_OCCASIONS)):
        session.save()  # before a word is printed, since the file may be refused
        show_title(screen, session.deck.words(words.language))
        return session
    show_title(screen, words)
    if chosen := offer_to_go_on(screen, words, saves, session):
        chosen.save()
    return chosen


def _resumed(options: Namespace, kind: type[Session]) -> Session:
    if flags := flags_given(options) + flags_given(options, _OCCASIONS):
        with at(f"--{flags[0]}"):
            raise bad("usage.resume")
    session = kind.resume(SaveFile(options.resume))
    SavedGames().receive(session)
    return session


def _same_file(one: Path, other: Path) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)


def narrate(options: Namespace, words: Words) -> None:
    screen = Screen()
    for place, record in records_in(read_record_file(options.file), str(options.file)):
        story: list[Event] = []
        with at(*place):
            state = replay(record, None if options.json else story.append)
        if options.json:
            print_json(position(state))
            continue
        table = TableText(screen, Narrator(record.latest_deck, words.language))
        table.story(story, itemise=True)
        if state.status() == "playing" and not record.conceded:
            table.whole(scene(table.narrator, state, story), record)
            screen.say(words("terminal.stops-here"), "quiet")
        else:
            table.ending(state, story)
            show_score(screen, table.narrator, state, story)
