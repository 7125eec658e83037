"""The static app's files. All but a few lie in a folder that is named by their hash."""

import base64
import json
from collections.abc import Callable, Iterator
from hashlib import sha256
from html import escape
from pathlib import Path, PurePosixPath

from fournests.compiled.sources import short_hash
from fournests.compiled.webassembly import module_bytes
from fournests.offline.site import pyodide
from fournests.offline.site.icons import GROUND, icon_png
from fournests.page_source import WEB, without_comments
from fournests.table.setup import setup
from fournests.table.shapes.base import to_json
from fournests.text import Message, languages
from fournests.text.message import catalogue

Files = dict[str, bytes]
"""By path."""

BROWSER = Path(__file__).parents[1] / "browser"
SERVICE_WORKER = "service-worker.js"
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}
SESSION: dict[str, object] = {
    "owner": False,
    "may_create": True,
    "settings": None,
    "addresses": [],
    "has_password": False,
    "sharing": None,
    "fixed_host": False,
    "offline": True,
}
POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; base-uri 'none'"
ICON_SIZES = (192, 512)


def site_files(on_step: Callable[[str], object] = lambda _step: None) -> Files:
    """All of the site. ``on_step`` is told of each long step as it begins."""
    pyodide.check_node()
    on_step(f"Getting Pyodide {pyodide.VERSION} from npm")
    package = pyodide.package()
    on_step("Compiling the kernel to WebAssembly")
    files = {"kernel.wasm": module_bytes()}
    on_step("Compiling Python to bytecode")
    return assembled(files | pyodide.python_files(package) | page_files())


def assembled(build: Files) -> Files:
    """A build's files in their folder, and what leads to them. The service worker comes last."""
    folder = (
        f"app-{short_hash([(path, sha256(content).digest()) for path, content in sorted(build.items())])}"
    )
    files = {f"{folder}/{path}": content for path, content in build.items()} | _home_screen_files()
    page = _page(folder)
    listed = [
        {
            "path": path,
            "type": TYPES[PurePosixPath(path).suffix],
            "size": len(content),
            "sha256": base64.b64encode(sha256(content).digest()).decode(),
            "language": PurePosixPath(path).stem if "/api/languages/" in path else None,
        }
        for path, content in sorted(files.items(), key=lambda file: (-len(file[1]), file[0]))
    ]
    told = to_json({"folder": folder, "page": page, "files": listed})
    worker = f"const BUILD = {told};".encode() + _light(BROWSER / SERVICE_WORKER)
    return files | {"index.html": page.encode(), SERVICE_WORKER: worker}


def page_files() -> Files:
    """The page, the app's scripts, and the answers that never change."""
    answers = {"setup": setup(), "session": SESSION}
    answers |= {f"languages/{code}": catalogue(code) for code in languages()}
    return {f"api/{name}.json": to_json(answer).encode() for name, answer in answers.items()} | dict(
        _sources()
    )


def _sources() -> Iterator[tuple[str, bytes]]:
    """They keep their places in the package, so their imports hold."""
    for path in (*WEB.rglob("*"), *BROWSER.iterdir()):
        if path.suffix in TYPES and path.name != SERVICE_WORKER and not path.name.startswith("."):
            yield path.relative_to(WEB.parent).as_posix(), _light(path)


def _light(path: Path) -> bytes:
    is_source = path.suffix in (".js", ".css")
    return without_comments(path.read_text(encoding="utf-8")).encode() if is_source else path.read_bytes()


def _home_screen_files() -> Files:
    """Their addresses stay the same from build to build, since a browser knows an installed app by them."""
    icons = {f"icon-{size}.png": (size, "any") for size in ICON_SIZES} | {
        "icon-maskable.png": (512, "maskable")
    }
    manifest = {
        "name": str(Message("shell.product")),
        "short_name": str(Message("shell.product")),
        "description": str(Message("home.tagline")),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": GROUND,
        "theme_color": GROUND,
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for name, (size, purpose) in icons.items()
        ],
    }
    pictures = {
        name: icon_png(size, maskable=purpose == "maskable") for name, (size, purpose) in icons.items()
    }
    return pictures | {"manifest.webmanifest": json.dumps(manifest, indent=2).encode()}


def _page(folder: str) -> str:
    """The server's page, with the app's start in the place of its own."""
    head = [
        f'<link rel="stylesheet" href="{folder}/offline/browser/app.css">',
        '<link rel="manifest" href="manifest.webmanifest">',
        f'<link rel="apple-touch-icon" href="icon-{ICON_SIZES[0]}.png">',
        f'<script defer src="{folder}/offline/browser/requirements.js"></script>',
    ]
    too_old = [
        f'<p id="too-old-{code}" lang="{code}" class="too-old" role="alert" hidden>'
        f"{escape(Message('app.too_old').text(code))}</p>"
        for code in languages()
    ]
    page = (WEB / "index.html").read_text(encoding="utf-8").replace('href="/', f'href="{folder}/web/')
    for old, new in (
        ("<title>", [f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">', "<title>"]),
        ('<script type="module" src="/main.js"></script>', head),
        ("</main>", ["</main>", *too_old]),
    ):
        assert old in page, old
        page = page.replace(old, "\n    ".join(new))
    return page
