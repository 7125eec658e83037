# shellcheck shell=sh
# Gets what checking the page needs: Node, its packages and a browser. Sourced by ./check, after environment.sh.

node_modules="${root:?}/node_modules"

has() {
    command -v "$1" >/dev/null 2>&1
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
    say "Install what is missing, then run this again:" \
        "  Debian, Ubuntu:  sudo apt install $1" \
        "  Fedora:          sudo dnf install $1" \
        "  elsewhere:       put node, npm and chromium on your PATH"
    [ "$1" != chromium ] || say "Or leave out the tests that need a browser: ./check --quick"
    exit 1
}

# prepare_programs quick|full: the second adds the browser.
prepare_programs() {
    missing=''
    has node || missing=nodejs
    has npm || missing="${missing:+$missing }npm"
    [ "$1" = quick ] || has chromium || missing="${missing:+$missing }chromium"
    [ -n "$missing" ] || return 0

    say "Checking the page needs system packages that are missing: $missing."
    if ! has apt-get || ! { is_root || can_sudo; }; then
        fail_for_want_of "$missing"
    fi
    say "Installing them on this system with apt-get."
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
