"""How soon the page is up, and how soon a move is answered. docs/speed.md gives the method.

Run it as `python -m tools.benchmark_browser`, with the game installed.
"""

import http.client
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlencode

import deadend
from deadend.engine.lookahead import natural_move
from deadend.play.saved_games import SavedGames
from deadend.play.session import Session
from deadend.records.record import Record
from deadend.rulesets.house_rules import read_rules
from tools.browsing import Server, chromium

STARTS, GAMES, SAVES = 5, 10, 1_000
LONG = {"levels": 20, "group_limit": 5, "starting_heroes": 5}


def finished(seed, rules):
    session = Session(Record(deadend.load_deck(), read_rules(rules), seed))
    while not session.over:
        session.play(str(natural_move(session.state)))
    return session


def rewound(session, level):
    """The record of a game, up to the camp at which a level began."""
    record = session.record.copy()
    escapes = [number + 1 for number, move in enumerate(record.moves) if move.startswith("escape ")]
    del record.moves[[0, *escapes][level - 1] :]
    record.id += f"l{level}"
    return record


def start_up(browser):
    """Seconds from the command to the front page's load event, in a browser that is open already."""
    page = browser.new_page()
    began = time.perf_counter()
    with Server() as server:
        page.goto(server.link)
        seconds = time.perf_counter() - began
        page.close()
    return seconds


def answers(server, record):
    """Milliseconds from sending each natural move to having read the whole answer."""
    address = f"/games/{SavedGames().add(record)}"
    connection = http.client.HTTPConnection("127.0.0.1", int(server.port))
    connection.request("GET", address)
    html = connection.getresponse().read().decode()
    answer = {"token": re.search('data-token="(.*?)"', html)[1], "over": False}
    while not answer["over"]:
        form = urlencode({"token": answer["token"], "move": re.search('"button primary[^>]*value="(.*?)"', html)[1]})
        began = time.perf_counter()
        connection.request("POST", f"{address}/move", form, {"X-Deadend": "1"})
        body = connection.getresponse().read()
        yield 1000 * (time.perf_counter() - began)
        answer = json.loads(body)
        html = answer["frames"][-1]["regions"]["controls"]
    connection.close()


def peer(folder):
    """The same two measures for Python's own file server, which does no work at all."""
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", folder]
    Path(folder, "page.html").write_bytes(b" " * 30_000)
    began, times = time.perf_counter(), []
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        port = int(re.search(r"port (\d+)", process.stdout.readline())[1])
        for _ in range(500):
            connection, sent = http.client.HTTPConnection("127.0.0.1", port), time.perf_counter()
            connection.request("GET", "/page.html")
            connection.getresponse().read()
            times.append((time.perf_counter() - began, 1000 * (time.perf_counter() - sent)))
        process.kill()
    return times[0][0], [milliseconds for _, milliseconds in times]


def report(case, seconds, times):
    p95 = quantiles(times, n=20)[-1]
    print(
        f"{case:<44} up in {seconds:.2f} s   {len(times):>4} answers: median {median(times):.1f} ms, p95 {p95:.1f} ms"
    )


def measure(case, browser, records):
    seconds = median(start_up(browser) for _ in range(STARTS))
    with Server() as server:
        report(case, seconds, [milliseconds for record in records for milliseconds in answers(server, record)])


def main():
    subprocess.call([sys.executable, "-m", "deadend", "--version"])
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        os.environ["DEADEND_HOME"] = folder
        measure("classic games, empty home", browser, [rewound(finished(seed, {}), 1) for seed in range(GAMES)])
        long = [game for seed in range(2 * GAMES) if (game := finished(seed, LONG)).status == "won"][:GAMES]
        measure("the last 3 levels of 20-level games", browser, [rewound(game, 18) for game in long])
        for seed in range(SAVES):
            SavedGames().add(finished(seed, {}).record)
        records = [rewound(finished(seed, {}), 1) for seed in range(GAMES)]
        measure(f"classic games, {SAVES:,} finished games saved", browser, records)
        report("peer: http.server, a 30 kB file, no browser", *peer(folder))


if __name__ == "__main__":
    main()
