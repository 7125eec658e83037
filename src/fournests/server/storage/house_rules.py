"""Rule sets that visitors keep under a name."""

import logging

from sqlalchemy import delete, func, insert, select

from fournests.errors import FourNestsError
from fournests.rules.switches.ruleset import Rules
from fournests.server.storage.database import Database
from fournests.server.storage.schema import house_rules
from fournests.server.storage.tables import on_a_thread
from fournests.table.refusals import Refusal
from fournests.table.shapes.setup import HouseRules


class HouseRuleStore:
    """Each visitor has their own."""

    def __init__(self, database: Database, most: int) -> None:
        self._database, self._most = database, most

    @on_a_thread
    def all_of(self, holder: str) -> list[HouseRules]:
        """A visitor's house rules, by name. Any that are damaged are left out."""
        with self._database.reading() as connection:
            rows = connection.execute(select(house_rules).where(house_rules.c.holder == holder)).all()
        sound = []
        for row in sorted(rows, key=lambda row: row.name.casefold()):
            try:
                sound.append(HouseRules.of(row.id, row.name, Rules.parse(row.rules)))
            except FourNestsError:
                logging.getLogger(__name__).warning("Damaged house rules are left out of a list")
        return sound

    @on_a_thread
    def keep(self, holder: str, name: str, rules: Rules) -> HouseRules:
        """Store rules, in place of any with that name."""
        theirs = house_rules.c.holder == holder
        with self._database.writing() as connection:
            connection.execute(delete(house_rules).where(theirs, house_rules.c.name == name))
            if connection.execute(select(func.count()).where(theirs)).scalar_one() >= self._most:
                raise Refusal(
                    "too_many_house_rules", f"You can keep {self._most} house rules. Delete some first."
                )
            # Not by RETURNING, which SQLite has had only since 3.35.
            connection.execute(insert(house_rules).values(holder=holder, name=name, rules=str(rules)))
            added = select(house_rules.c.id).where(theirs, house_rules.c.name == name)
            return HouseRules.of(connection.execute(added).scalar_one(), name, rules)

    @on_a_thread
    def delete(self, holder: str, number: int) -> None:
        """Forget one of a visitor's house rules."""
        with self._database.writing() as connection:
            gone = connection.execute(
                delete(house_rules).where(house_rules.c.holder == holder, house_rules.c.id == number)
            )
        if not gone.rowcount:
            raise Refusal("not_found", "You have no such house rules.")
