"""Hints need no machine code, but once it is there they use it, and say the same in a tenth of the time."""

from threading import Event

from fournests.coach.evaluation.danger import Reach, interpreted_reach
from fournests.coach.evaluation.evaluator import Judge
from fournests.coach.evaluation.lookahead import look_out
from fournests.compiled import machine_code_if_ready
from fournests.rules.state.position import Position

_wanted = Event()


def warm_up() -> bool:
    """Have the coach compiled or loaded in the background, for a program that stays. True once it is."""
    _wanted.set()
    return machine_code_if_ready(look_out) is not None


def quickest_reach(position: Position) -> Reach:
    """The quickest way to find captures that means no waiting."""
    machine_form = machine_code_if_ready(look_out) if _wanted.is_set() else None
    return Judge(position, machine_form).reach if machine_form else interpreted_reach
