# shellcheck shell=sh
# Gets what the checks need besides Python: Node, its packages, browsers, PostgreSQL and actionlint.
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

# want DEBIAN_PACKAGE FEDORA_PACKAGE PROGRAM: notes a program that is missing.
want() {
    missing="${missing:+$missing }$1"
    for_fedora="${for_fedora:+$for_fedora }$2"
    programs="${programs:+$programs, }$3"
}

fail_for_want_of_programs() {
    say "Install what is missing, then run this again:" \
        "  Debian, Ubuntu:  sudo apt install $missing" \
        "  Fedora:          sudo dnf install $for_fedora" \
        "  elsewhere:       put $programs on your PATH"
    case $missing in
        nodejs* | npm*) ;;
        chromium* | postgresql*) say "Or leave out the tests that need a browser or PostgreSQL: ./check --quick" ;;
        *) say "Or leave out the sweeps, which alone need these: ./check" ;;
    esac
    exit 1
}

# prepare_programs quick|usual|all: the second adds a browser and the database, the third the other browsers.
prepare_programs() {
    missing='' for_fedora='' programs=''
    has node || want nodejs nodejs node
    has npm || want npm npm npm
    if [ "$1" != quick ]; then
        has chromium-headless-shell || has chromium || want chromium-headless-shell chromium chromium
        has_postgres || want postgresql postgresql-server initdb
    fi
    if [ "$1" = all ]; then
        has firefox-esr || has firefox || want firefox-esr firefox firefox
        has WebKitWebDriver || want webkit2gtk-driver /usr/bin/WebKitWebDriver WebKitWebDriver
        # WebKit cannot run without a screen.
        has Xvfb || want xvfb /usr/bin/Xvfb Xvfb
    fi
    [ -n "$missing" ] || return 0

    say "The checks need system packages that are missing: $missing."
    if ! has apt-get || ! { is_root || can_sudo; }; then
        fail_for_want_of_programs
    fi
    say "Installing them on this system with apt-get."
    case $missing in
        *postgresql*) say "Debian starts a PostgreSQL service with its package. The tests start their own instead." ;;
    esac
    # One unreachable source fails the update, though the others may hold all that is needed.
    apt_get update -qq || true
    # shellcheck disable=SC2086 # one word for each package
    if ! apt_get install -qq -y --no-install-recommends $missing; then
        say "" "apt-get failed; the cause is above."
        fail_for_want_of_programs
    fi
}

# Debian has no actionlint, and its makers publish it in neither PyPI nor npm.
prepare_actionlint() {
    has actionlint || [ -x "${venv:?}/bin/actionlint" ] && return
    if has micromamba; then
        say "Installing actionlint from conda-forge into $venv/actionlint"
        micromamba create --yes --quiet --prefix "$venv/actionlint" --override-channels --channel conda-forge \
            actionlint >&2 </dev/null && ln -sf ../actionlint/bin/actionlint "$venv/bin/actionlint" && return
        say "" "micromamba failed; the cause is above."
    fi
    fail "./check --all needs actionlint. Put it on your PATH in one of these ways, then run this again:" \
        "  brew install actionlint" \
        "  go install github.com/rhysd/actionlint/cmd/actionlint@latest" \
        "  download it from https://github.com/rhysd/actionlint/releases" \
        "Or leave out the sweeps and the workflow's lint: ./check"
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
