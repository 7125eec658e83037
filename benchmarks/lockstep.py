"""Whole random games of ``maedn``, in step with OpenSpiel's: the turn, the legal moves and the winner.

python benchmarks/lockstep.py [GAMES]
"""

import re
import sys
from collections import Counter
from random import Random

import pyspiel

from fournests import Position, Rules

RULES = Rules.preset("maedn", head_start=0)
