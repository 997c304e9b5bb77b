"""`deadend serve`"""

import sys
from argparse import Namespace
from contextlib import suppress

from deadend.cli.options import add_deck_and_rules, flags_given, new_record
from deadend.cli.parser import Parser
from deadend.cli.terminal.screen import Screen
from deadend.play.links import USUAL_PORT
from deadend.play.saved_games import SavedGames
from deadend.records.record import SEEDS
from deadend.words.catalogue import Words


def add_to(parser: Parser) -> None:
    words = parser.words
    examples = ("serve", "serve --lan", "serve --port 8000 --no-browser", "serve --deck moonbase --difficulty gentle")
    command = parser.command("serve", serve, *examples)
    command.number("--port", words("help.port"), (0, 65535))
    command.option("--no-browser", words("help.no-browser"))
    command.option("--lan", words("help.lan"))
    command.number("--seed", words("help.seed"), SEEDS)
    add_deck_and_rules(command)


def serve(options: Namespace, words: Words) -> None:
    # Imported here, since the other commands start faster without the web server.
    from deadend.server import lan, serve
    from deadend.server.app import make_app
    from deadend.web.render import game_address
    from deadend.workshop import publish

    screen = Screen()
    record = new_record(options) if flags_given(options) else None
    secret = lan.secret() if options.lan else None
    with serve.listen(options.port, options.lan) as listener, suppress(KeyboardInterrupt):
        port = listener.getsockname()[1]
        page = game_address(SavedGames().add(record)) if record else ""
        ending = f":{port}/{page}" + (f"?key={secret}" if secret else "")
        screen.say(words("serve.open"), "chapter")
        screen.verbatim(f"http://127.0.0.1{ending}")
        if options.port is None and port != USUAL_PORT:
            screen.say(words("serve.moved", port=USUAL_PORT), "quiet")
        if secret:
            _invite(screen, words, ending)
        screen.say(words("serve.stop"), "quiet")
        sys.stdout.flush()
        if not options.no_browser:
            serve.open_browser(f"http://127.0.0.1{ending}")
        serve.run(make_app(secret, options.lang_given, publish.ROUTES), listener)


def _invite(screen: Screen, words: Words, ending: str) -> None:
    """Prints a link for each network adapter, with a QR code for each that a phone is likely to reach."""
    import segno

    from deadend.server import lan

    addresses = lan.addresses()
    screen.say(words("serve.phone" if addresses else "serve.no-network"), "chapter")
    for address in addresses:
        link = f"http://{address.ip}{ending}"
        screen.say(words("serve.virtual" if address.is_virtual else "serve.adapter", name=address.adapter), "quiet")
        screen.verbatim(link)
        if not address.is_virtual or addresses[0].is_virtual:
            screen.qr_code([list(map(bool, row)) for row in segno.make(link, error="l").matrix_iter(border=2)])
    screen.say(words("serve.keep-secret"))
    screen.verbatim(str(lan.secret_file()))
