"""Positions that wait to be judged together, and what judges them."""

from mypy_extensions import i64, mypyc_attr

from deadend.bots.expert.group import Groups
from deadend.bots.expert.inputs import INPUTS, inputs_of
from deadend.bots.expert.names import Names
from deadend.bots.expert.setting import Setting
from deadend.engine.box import Box
from deadend.engine.house_rules import Rules
from deadend.engine.state import State


class View:
    """How a network with these names sees the games of one box and one set of rules."""

    def __init__(self, box: Box, rules: Rules, names: list[str]) -> None:
        self.setting = Setting(box, rules)
        self.groups = Groups(self.setting)
        self.names = Names(names, INPUTS)


class Positions:
    """Each has a row of `inputs`. Its `names` are those from its own entry of `starts` to the next."""

    def __init__(self) -> None:
        self.inputs: list[bytes] = []
        self.names: list[int] = []
        self.starts = [0]

    def add(self, state: State, view: View) -> i64:
        """Returns the position's number."""
        self.inputs.append(bytes(inputs_of(state, view.groups)))
        if not view.names.is_empty:
            view.names.add(state, self.names)
        self.starts.append(len(self.names))
        return len(self.inputs) - 1


@mypyc_attr(allow_interpreted_subclasses=True)
class Judge:
    """A network, and a way to run it."""

    def __init__(self, names: list[str]) -> None:
        self.names = names

    def outputs(self, positions: Positions) -> list[float]:
        """Returns two numbers for each position: the log-odds of winning, and its edge times `EDGE_SCALE`.

        An edge is what the card that is about to be scavenged adds to the chance, over the best way to stop. That is a
        point or two, which the errors of two separate chances would drown.
        """
        raise NotImplementedError
