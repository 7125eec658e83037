"""What one follower of a table is sent: a snapshot, and after that only what has changed."""

from fournests.table.shapes.base import to_json
from fournests.table.table import Table
from fournests.table.views.events import events_of_throw
from fournests.table.views.snapshot import is_quick, snapshot
from fournests.table.views.view import Members, View, view_of


class Feed:
    """It holds no queue: whenever it is asked, it tells the way from what it last told to the present."""

    def __init__(self, since: int | None, *, sends_changes: bool) -> None:
        self._since, self._sends_changes = since, sends_changes
        self._told: View | None = None
        self._own: Members = ()
        self._caller = ""

    @property
    def has_begun(self) -> bool:
        """Whether the first snapshot has been taken."""
        return self._told is not None

    def is_quick(self, table: Table) -> bool:
        """Whether `next` is too little work to be worth a worker."""
        if self._told and table.view and self._told.version + 1 == table.view.version == table.version:
            return True
        return is_quick(table, self._first_changed_throw(table))

    def next(self, table: Table, caller: str, extra: str = "") -> str | None:
        """The next message, if there is anything to tell. A change gets ``extra``, members after a comma."""
        told = self._told
        if told and told.version == table.version and caller == self._caller and not extra:
            return None
        view = view_of(table)
        own = view.own(table, caller)
        if told and self._sends_changes:
            if (common := view.changes.get(told.version)) is None:
                common = view.changes[told.version] = self._common_change(table, told, view)
            if own is not self._own:
                common += "".join(
                    [f",{now}" for now, then in zip(own, self._own, strict=True) if now != then]
                )
            message = f"{common}{extra}}}"
        else:
            message = snapshot(table, caller, self._first_changed_throw(table))
        self._told, self._own, self._caller = view, own, caller
        return message

    def _first_changed_throw(self, table: Table) -> int | None:
        """The first throw whose events the follower may not have as they now are."""
        if (told := self._told) is None:
            return self._since
        first = told.throw
        for version, throw in reversed(table.rewrites):
            if version < told.version:
                break
            first = min(first, throw)
        return first

    def _common_change(self, table: Table, told: View, view: View) -> str:
        """The start of the message, up to the caller's own fields."""
        before = told.common
        fields = {"type": "change", "version": view.version}
        fields |= {name: value for name, value in view.common.items() if value != before[name]}
        since = min(self._first_changed_throw(table) or 0, view.throw)
        if since == told.throw == view.throw - 1 and view.version == told.version + 1:
            events = told.events + view.events  # an entry that throws leaves the roll before as it was
        else:
            events = [each for throw in range(since, view.throw) for each in events_of_throw(table, throw)]
            events += view.events
        if since == told.throw and told.events and events[: len(told.events)] == told.events:
            # Nothing is replaced, and so the new events may belong to the throw before ``since``.
            since, events = since + 1, events[len(told.events) :]
            if not events:
                return to_json(fields)[:-1]
        elif not events and not told.events:
            return to_json(fields)[:-1]
        return f'{to_json(fields)[:-1]},"since":{since},"events":[{",".join(events)}]'
