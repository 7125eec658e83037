"""What the players and the coach say, as flat lists. It runs under Pyodide too."""

from fournests import bot, coach, win_chances
from fournests.coach.evaluation.evaluator import Evaluator
from fournests.players import LEVELS


def answers(rolls, games):
    return {
        **{
            level: [str(bot(level, seed).choose(roll).steps) for seed, roll in enumerate(rolls)]
            for level in LEVELS
        },
        "chances": flat([win_chances(roll.position) for roll in rolls]),
        "look ahead": flat([looked_ahead(roll) for roll in rolls]),
        "hints": flat([[(each.chance, str(each.reason)) for each in coach.hint(roll)] for roll in rolls]),
        "danger": flat([[(each.progress, each.rivals) for each in coach.danger(roll)] for roll in rolls]),
        "rollouts": [each.rollout.chance for each in coach.analyse(rolls[0], 2, rollouts=30, horizon=5)],
        "reviews": flat([coach.review_json(coach.review(game)) for game in games]),
    }


def looked_ahead(roll):
    evaluator = Evaluator(roll.position)
    arrays = evaluator._look_ahead([roll.position._buffer], [evaluator.throws.number_of(roll.dice)])
    figures, averages, *whole_numbers = map(list, arrays)
    return figures, averages, str(whole_numbers)


def flat(value):
    if isinstance(value, dict):
        value = list(value.items())
    return [leaf for part in value for leaf in flat(part)] if isinstance(value, list | tuple) else [value]
