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

# An environment holds absolute paths, so it cannot follow its folder when that is moved or copied.
has_moved() {
    [ -f "$venv/made-in" ] && [ "$(cat "$venv/made-in")" != "$root" ]
}

can_install() {
    ! has_moved && is_recent "$venv/bin/python" && "$venv/bin/python" -I -m pip --version >/dev/null 2>&1
}

# is_ready PURPOSE: an install for it ran to its end, from this pyproject.toml, and is still whole.
is_ready() {
    [ -f "$venv/installed-for-$1" ] &&
        [ "$(cat "$venv/installed-for-$1")" = "$(cat "$root/pyproject.toml")" ] &&
        ! has_moved &&
        [ -x "$venv/bin/fournests" ] &&
        "$venv/bin/python" -I "$root/scripts/is_installed.py" >/dev/null 2>&1
}

make_environment() {
    find_python
    say "Making a Python environment in $venv"
    rm -rf "$venv"
    if ! "$python" -m venv "$venv" >&2 </dev/null; then
        rm -rf "$venv"
        fail "Could not make the environment; the cause is above."
    fi
}

# Copies pip's output to a log and shows one line for each package.
show_progress() {
    tee "$1" | while read -r first second _; do
        case "$first $second" in
            "Collecting "*) say "  fetching ${second%%[<>=!~]*}" ;;
            "Installing collected") say "  unpacking" ;;
        esac
    done
}

# install_packages REQUIREMENT
install_packages() {
    log="$venv/install.log"
    rm -f "$venv"/installed-for-*
    printf '%s\n' "$root" >"$venv/made-in"
    say "Installing Four Nests and what it needs. This happens once and takes about a minute."
    # A pipeline keeps only the status of its last command, so pip's success is passed on as a file.
    (
        cd "$root" &&
            "$venv/bin/python" -I -u -m pip install --disable-pip-version-check --no-input --editable "$1" &&
            cp pyproject.toml "$venv/installed-for-play"
    ) 2>&1 </dev/null | show_progress "$log"
    if [ ! -f "$venv/installed-for-play" ]; then
        say "" "The install failed. It ended with:" ""
        tail -n 20 "$log" >&2
        fail "" "The whole log is in $log" "Put the cause right (often the network), then run this again."
    fi
    say "Ready."
}

# prepare_environment play|check: the second adds the development tools.
prepare_environment() {
    is_ready "$1" && return
    can_install || make_environment
    if [ "$1" = check ]; then
        install_packages ".[dev]"
        cp "$root/pyproject.toml" "$venv/installed-for-check"
    else
        install_packages .
    fi
}
