"""Stands in for cloudflared, and reaches nothing. It notes its arguments, and logs as the real one does."""

import os
import sys
import time
from pathlib import Path

folder = Path(os.environ["FOURNESTS_DATA"])
(folder / "tunnel").write_text(f"{os.getpid()} {' '.join(sys.argv[1:])}")
print("INF Requesting new quick Tunnel on trycloudflare.com...", file=sys.stderr)
if (folder / "no-network").exists():
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
print("INF |  https://four-quiet-test-words.trycloudflare.com   |", file=sys.stderr, flush=True)
time.sleep(300)
