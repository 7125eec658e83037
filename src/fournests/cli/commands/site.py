"""``fournests site``: write the app that needs no server."""

from pathlib import Path
from typing import Annotated

import typer

from fournests.cli.output import say


def site(folder: Annotated[Path, typer.Argument(help="New, empty, or with an earlier site.")]) -> None:
    """Write the game as static files for any HTTPS host. Opened once, it works with no network."""
    from fournests.cli.progress_bar import steps_shown
    from fournests.offline.site.build import site_files
    from fournests.offline.site.folder import check_folder, write_site

    check_folder(folder)
    with steps_shown() as show:
        files = site_files(show)
    write_site(folder, files)
    say(
        f"Wrote the app to {folder}: {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB.",
        "Put them on any HTTPS host. To try it here, run this in that folder and open http://localhost:8000/",
        "  python -m http.server --bind localhost",
    )
