"""The ``fournests`` command. Nothing is imported before `main`, so that Ctrl-C is quiet from the start."""

INTERRUPTED = 130


def main() -> None:
    """Load the command line, and run it."""
    try:
        import os
        import signal

        # An import can swallow a KeyboardInterrupt, or turn it into another error. Nothing needs saving yet.
        if is_usual := signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
        from fournests.cli.app import run

        if is_usual:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        run()
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None
