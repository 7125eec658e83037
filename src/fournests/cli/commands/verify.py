"""``fournests verify``: check a record's throws against its commitment or seed."""

from pathlib import Path
from typing import Annotated

import typer

from fournests.cli.output import say
from fournests.game.files import read_limited
from fournests.game.reader import read_hex, read_record
from fournests.game.replay import replay
from fournests.game.verify import check_dice, overall

EXIT_STATUS = {"match": 0, "differ": 1, "unchecked": 3}
SUMMARY = {
    "match": "The dice check out.",
    "differ": "The dice do NOT check out.",
    "unchecked": "The dice cannot be fully checked.",
}


def verify(
    file: Annotated[Path, typer.Argument(help="A record.")],
    commitments: Annotated[
        list[str] | None,
        typer.Option(
            "--commitment", metavar="HEX", help="The commitment that you noted before the first throw."
        ),
    ] = None,
) -> None:
    """Check a record's dice. Exit status: 0 they match, 1 they differ, 3 they cannot be checked."""
    noted = [read_hex(commitment, "commitment").hex() for commitment in commitments or ()]
    record = read_record(read_limited(file))
    findings = check_dice(record.segments, noted)
    verdict = overall(findings)
    # A changed throw usually makes the steps after it illegal too, and is the thing to report.
    if verdict != "differ":
        replay(record)
    for _, message, wrong_throw in findings:
        say(str(message) if wrong_throw is None else f"Line {record.throws[wrong_throw].line}: {message}")
    if verdict == "match" and not noted and any(segment.commitment for segment in record.segments):
        say("Compare that with the commitment shown when the game began, or pass it as --commitment.")
    say(SUMMARY[verdict])
    raise typer.Exit(EXIT_STATUS[verdict])
