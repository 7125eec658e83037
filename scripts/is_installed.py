"""Fail unless Four Nests and each package that it always needs are installed in this Python."""

import re
from importlib.metadata import distribution

for requirement in distribution("fournests").requires or ():
    if ";" not in requirement:  # what follows a semicolon makes a requirement conditional
        distribution(re.split(r"[^\w.-]", requirement)[0])
