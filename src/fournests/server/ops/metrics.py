"""What the owner's Prometheus can read. No label holds anything that a visitor chose."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    """The figures of one process."""

    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Histogram(
            "fournests_request_seconds",
            "Time to answer.",
            ["route", "status"],
            buckets=SECONDS,
            registry=registry,
        )
        self.socket_actions = Histogram(
            "fournests_socket_action_seconds",
            "Time to carry out or refuse an action that came over a socket.",
            buckets=SECONDS,
            registry=registry,
        )
        self.writes = Histogram(
            "fournests_write_seconds",
            "Time to commit a batch of changes.",
            buckets=SECONDS,
            registry=registry,
        )
        self.changes = Counter("fournests_changes", "Versions of tables stored.", registry=registry)
        self.thinking = Counter(
            "fournests_thinking_seconds",
            "Processor time of computers, long histories and the coach.",
            ["lane"],
            registry=registry,
        )
        self.sockets = Gauge("fournests_sockets", "Open sockets.", registry=registry)
        self.tables = Gauge("fournests_tables_in_memory", "Tables held in memory.", registry=registry)
