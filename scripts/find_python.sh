# shellcheck shell=sh
# Finds a Python that can make the environment, or says how to get one. Sourced by environment.sh.

# Prints nothing for a command that is missing or does not run, such as the shim of an inactive pyenv version.
version_of() {
    "$1" -c 'import sys; print("%d.%d" % sys.version_info[:2])' 2>/dev/null </dev/null || true
}

is_recent() {
    case $(version_of "$1") in
        3.1[1-9] | 3.[2-9][0-9]) return 0 ;;
        *) return 1 ;;
    esac
}

# Debian and Ubuntu ship venv without the ensurepip that it needs.
has_venv() {
    "$1" -c 'import venv, ensurepip' >/dev/null 2>&1 </dev/null
}

fail_for_want_of_python() {
    fail "Four Nests needs Python 3.11 or newer, $1." \
        "Install one, then run this again:" \
        "  Debian, Ubuntu:  sudo apt install python3 python3-venv" \
        "  Ubuntu 22.04:    sudo apt install python3.11 python3.11-venv" \
        "  Fedora:          sudo dnf install python3" \
        "  macOS:           brew install python@3.13" \
        "  any system:      https://www.python.org/downloads/" \
        "If you have one already, name it: PYTHON=/path/to/python3 $0"
}

fail_for_want_of_venv() {
    fail "$1 lacks the venv or ensurepip module, which Four Nests needs to make its environment." \
        "Install it, then run this again:" \
        "  Debian, Ubuntu:  sudo apt install python$(version_of "$1")-venv" \
        "Or name another Python: PYTHON=/path/to/python3 $0"
}

# Sets $python. A Python named in $PYTHON is the only one tried.
find_python() {
    if [ -n "${PYTHON:-}" ]; then
        set -- "$PYTHON"
    elif [ "$(uname -sm 2>/dev/null)" = "Darwin x86_64" ]; then
        # Numba has no build for a newer one on an Intel Mac.
        set -- python3.13 python3.12 python3.11 python3 python
    else
        set -- python3 python3.14 python3.13 python3.12 python3.11 python3.15 python
    fi
    too_old='' without_venv=''
    for python in "$@"; do
        if is_recent "$python"; then
            has_venv "$python" && return
            without_venv=${without_venv:-$python}
        elif [ -n "$(version_of "$python")" ]; then
            too_old=${too_old:-$python}
        fi
    done
    [ -z "$without_venv" ] || fail_for_want_of_venv "$without_venv"
    [ -z "$too_old" ] || fail_for_want_of_python "but $too_old is Python $(version_of "$too_old")"
    [ -z "${PYTHON:-}" ] || fail_for_want_of_python "but PYTHON=$PYTHON does not run"
    fail_for_want_of_python "and no Python was found"
}
