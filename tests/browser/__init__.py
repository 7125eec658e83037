"""The page in Chromium, on the real server. A package, so that the browser closes before other tests run."""
