"""What a line typed at a game's prompt means. Either language's commands work in both."""

from deadend.words.text import fold

_ALONE = {
    "undo": ("undo", "u", "deshacer"),
    "quit": ("quit", "q", "exit", "salir"),
    "help": ("help", "h", "ayuda", "??"),
    "table": ("table", "look", "mesa"),
    "rules": ("rules", "reglas"),
    "hint": ("hint", "pista", "consejo"),
    "figures": ("figures", "cifras"),
    "review": ("review", "analisis", "repaso"),
    "watch": ("watch", "ver"),
    "concede": ("concede", "rendirse"),
    "yes": ("y", "yes", "s", "si"),
    "piles": ("piles", "mazos"),
    "box": ("box", "caja"),
    "empty": ("empty", "vacio"),
    "auto": ("auto",),
}
_WITH_WORDS = {
    "lang": ("lang", "language", "idioma"),
    "roll": ("roll", "dado"),
    "replace": ("replace", "cambiar"),
    "fix": ("fix", "corregir"),
    "add": ("add", "anadir"),
    "more": ("more", "otra"),
    "missing": ("missing", "falta"),
}


def command_in(line: str) -> tuple[str, str]:
    """Returns the command, if the line is one, and the words that follow it."""
    word, _, rest = " ".join(line.split()).partition(" ")
    commands = _WITH_WORDS if rest else _ALONE | _WITH_WORDS
    return next((command for command, spellings in commands.items() if fold(word) in spellings), ""), rest


def is_yes(line: str) -> bool:
    return command_in(line)[0] == "yes"


def number_in(line: str, most: int) -> int | None:
    """Returns the index of the choice that a line picks. An empty line picks the first."""
    return next((index for index in range(most) if (line or "1") == str(index + 1)), None)


def as_move(line: str) -> str:
    return " ".join(line.lower().split())
