# shellcheck shell=sh
# Gets what the checks need besides Python: Node, its packages, a browser and PostgreSQL.
# Sourced by ./check, after environment.sh.

node_modules="${root:?}/node_modules"

has() {
    command -v "$1" >/dev/null 2>&1
}

# Debian keeps the server's programs off the PATH.
has_postgres() {
    has initdb || { has pg_config && [ -x "$(pg_config --bindir 2>/dev/null)/initdb" ]; }
}

is_root() {
    [ "$(id -u)" = 0 ]
}

# Only a person at a terminal can give sudo a password.
can_sudo() {
    has sudo && { [ -t 0 ] || sudo -n true 2>/dev/null; }
}

apt_get() {
    if is_root; then
        DEBIAN_FRONTEND=noninteractive apt-get "$@" >&2 </dev/null
    else
        sudo DEBIAN_FRONTEND=noninteractive apt-get "$@" >&2 </dev/null
    fi
}

# fail_for_want_of PACKAGES
fail_for_want_of() {
    case $1 in
        *-headless-shell*) for_fedora=${1%%-headless-shell*}${1##*-headless-shell} ;;
        *) for_fedora=$1 ;;
    esac
    case $1 in
        *postgresql) for_fedora=$for_fedora-server ;;
    esac
    say "Install what is missing, then run this again:" \
        "  Debian, Ubuntu:  sudo apt install $1" \
        "  Fedora:          sudo dnf install $for_fedora" \
        "  elsewhere:       put node, npm, chromium and initdb on your PATH"
    case $1 in
        chromium* | postgresql) say "Or leave out the tests that need a browser or PostgreSQL: ./check --quick" ;;
    esac
    exit 1
}

# prepare_programs quick|full: the second adds the browser and the database.
prepare_programs() {
    missing=''
    has node || missing=nodejs
    has npm || missing="${missing:+$missing }npm"
    [ "$1" = quick ] || has chromium-headless-shell || has chromium ||
        missing="${missing:+$missing }chromium-headless-shell"
    [ "$1" = quick ] || has_postgres || missing="${missing:+$missing }postgresql"
    [ -n "$missing" ] || return 0

    say "The checks need system packages that are missing: $missing."
    if ! has apt-get || ! { is_root || can_sudo; }; then
        fail_for_want_of "$missing"
    fi
    say "Installing them on this system with apt-get."
    case $missing in
        *postgresql) say "Debian starts a PostgreSQL service with its package. The tests start their own instead." ;;
    esac
    # One unreachable source fails the update, though the others may hold all that is needed.
    apt_get update -qq || true
    # shellcheck disable=SC2086 # one word for each package
    if ! apt_get install -qq -y --no-install-recommends $missing; then
        say "" "apt-get failed; the cause is above."
        fail_for_want_of "$missing"
    fi
}

# An install ran to its end, from this package-lock.json.
has_node_packages() {
    [ -f "$node_modules/.installed-from" ] &&
        [ "$(cat "$node_modules/.installed-from")" = "$(cat "$root/package-lock.json")" ] &&
        [ -x "$node_modules/.bin/biome" ] &&
        [ -x "$node_modules/.bin/tsc" ]
}

prepare_node_packages() {
    has_node_packages && return
    say "Installing the page's checkers into $node_modules"
    (cd "$root" && npm ci --include=dev --ignore-scripts --no-audit --no-fund) >&2 </dev/null ||
        fail "" "npm ci failed. Put the cause above right (often the network), then run this again."
    cp "$root/package-lock.json" "$node_modules/.installed-from"
}
