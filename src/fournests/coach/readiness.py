"""Hints need no machine code, but once it is there they use it, and say the same in a tenth of the time."""

from threading import Event

from fournests.coach.judge import Judge
from fournests.coach.outlook import look_out
from fournests.coach.threats import Reach, interpreted_reach
from fournests.compiled import machine_code_if_ready
from fournests.rules.position import Position

_wanted = Event()


def warm_up() -> bool:
    """Have the coach compiled or loaded in the background, for a program that stays. True once it is."""
    _wanted.set()
    return machine_code_if_ready(look_out) is not None


def quickest_reach(position: Position) -> Reach:
    """The quickest way to find captures that means no waiting."""
    machine_form = machine_code_if_ready(look_out) if _wanted.is_set() else None
    return Judge(position, machine_form).reach if machine_form else interpreted_reach
