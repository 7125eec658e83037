"""The server's settings, and who its owner and the owner's friends are."""

import unicodedata
from threading import Lock
from typing import Any

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError
from pydantic import BaseModel
from sqlalchemy import delete, insert, literal, select, update

from fournests.server.storage.database import Database
from fournests.server.storage.schema import house_rules, log, owners, seats, settings, tables
from fournests.table.commands.command import OWNER
from fournests.table.log import renaming

MOST_FRIENDS = 1000


class Settings(BaseModel):
    """What only the owner may change."""

    open_to_network: bool = False
    visitors_may_create: bool = True


class SiteStore:
    """Keeps in memory what each request needs, and writes changes through."""

    def __init__(self, database: Database) -> None:
        self._database, self._hashing = database, Lock()
        self.reload()

    def reload(self) -> None:
        """Read it all, at the start and whenever another process has changed it."""
        with self._database.reading() as connection:
            stored = {row.name: row.value for row in connection.execute(select(settings))}
            self._owners = set(connection.scalars(select(owners.c.visitor)))
        self.database_id: str = stored["database_id"]
        self.settings = Settings.model_validate(stored)
        self.password_hash: str | None = stored.get("password_hash")
        self.friends: list[str] = stored.get("friends", [])
        """The visitors who have given the password."""

    def identity(self, visitor: str) -> str:
        """Who holds this visitor's seats and games."""
        return OWNER if visitor in self._owners else visitor

    def change_settings(self, changes: dict[str, Any]) -> None:
        """Store these settings."""
        with self._database.writing() as connection:
            for name, value in changes.items():
                connection.execute(delete(settings).where(settings.c.name == name))
                connection.execute(insert(settings).values(name=name, value=value))
            self._database.notify(connection, [["site"]])
        self.reload()

    def set_password(self, password: str) -> None:
        """An empty one is none. Those who gave the last must give the new one."""
        hashed = PasswordHasher().hash(_as_typed_anywhere(password)) if password else None
        with self._hashing:  # or a visitor who is giving the old one would be admitted afterwards
            self.change_settings({"password_hash": hashed, "friends": []})

    def admit_friend(self, visitor: str, password: str) -> bool:
        """Remember a visitor who knows the password."""
        with self._hashing:  # each takes 64 MB
            try:
                PasswordHasher().verify(self.password_hash or "", _as_typed_anywhere(password))
            except (VerificationError, InvalidHashError):
                return False
            self.change_settings({"friends": [*self.friends, visitor][-MOST_FRIENDS:]})
        return True

    def spend_link(self, link: str, visitor: str) -> bool:
        """Make a visitor an owner, keeping what they had; False if the link has been used."""
        with self._database.writing() as connection:
            if connection.scalar(select(owners.c.link).where(owners.c.link == link)):
                return False
            connection.execute(insert(owners).values(link=link, visitor=visitor))
            taken = set(connection.scalars(select(house_rules.c.name).where(house_rules.c.holder == OWNER)))
            for number, name in connection.execute(
                select(house_rules.c.id, house_rules.c.name).where(house_rules.c.holder == visitor)
            ).all():
                renamed = f"{name} ({number})" if name in taken else name
                connection.execute(
                    update(house_rules).where(house_rules.c.id == number).values(holder=OWNER, name=renamed)
                )
            # A new version, so that pages and tables in memory learn who holds the seats now.
            seated = tables.c.id.in_(select(seats.c.table_id).where(seats.c.holder == visitor))
            # Locked, since other processes go on changing seats meanwhile.
            found = select(tables.c.id).where(seated | (tables.c.host == visitor)).order_by(tables.c.id)
            ids = connection.scalars(found.with_for_update()).all()
            theirs = tables.c.id.in_(ids)
            connection.execute(update(tables).where(theirs).values(version=tables.c.version + 1))
            entries = select(tables.c.id, tables.c.version, literal(renaming(visitor, OWNER))).where(theirs)
            connection.execute(insert(log).from_select(["table_id", "version", "entry"], entries))
            connection.execute(
                update(tables).where(theirs, tables.c.host == visitor).values(host=OWNER, request_id=None)
            )
            connection.execute(
                update(seats).where(seats.c.table_id.in_(ids), seats.c.holder == visitor).values(holder=OWNER)
            )
            self._database.notify(connection, [["site"]])
        self._owners.add(visitor)
        return True


def _as_typed_anywhere(password: str) -> bytes:
    """Phones add a space after a word, and compose accents in different ways."""
    return unicodedata.normalize("NFKC", password).strip().encode(errors="replace")
