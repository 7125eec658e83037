"""``python -m fournests`` is the ``fournests`` command."""

from fournests.cli import main

if __name__ == "__main__":
    main()
