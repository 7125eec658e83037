# shellcheck shell=sh
# Keeps the project's own Python environment, .venv, ready for use.
# Sourced by ./play and ./check, which set $root to the project's folder first.

venv="${root:?}/.venv"
# shellcheck source=scripts/find_python.sh
. "$root/scripts/find_python.sh"

# Everything is said on stderr, since stdout may be carrying JSON to another program.
say() {
    printf '%s\n' "$@" >&2
}

fail() {
    say "$@"
    exit 1
}

# Or else bash would take a Python that Ctrl-C has stopped for one that has failed, and go on to install.
trap 'exit 130' INT

is_ready() {
    "$venv/bin/python" -I "$root/scripts/install.py" "$1" --is-ready >/dev/null 2>&1 </dev/null
}

# prepare_environment play|check: the second adds the development tools.
prepare_environment() {
    is_ready "$1" && return
    python="$venv/bin/python"
    { [ -z "${PYTHON:-}" ] && [ -x "$venv/bin/fournests" ] && is_recent "$python"; } || find_python
    "$python" -I -S "$root/scripts/install.py" "$1" </dev/null
}
