# A desktop of its own for scripts that drive the real window. Source it, with $ninefold set.

scratch=$(mktemp -d)
started=()

finish() {
    kill "${started[@]}" 2>/dev/null || true
    wait 2>/dev/null || true
    rm -rf "$scratch"
}
trap finish EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

same() {
    [[ $1 == "$2" ]] || fail "expected $2, found $1"
}

# Retries a command for up to 30 seconds.
eventually() {
    local deadline=$((SECONDS + 30))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "gave up waiting for: $*"
        sleep 0.05
    done
}

# Runs a command in the background, to be killed on exit. Sets $pid.
background() {
    "$@" &
    pid=$!
    started+=("$pid")
    disown "$pid"
}

start_desktop() {
    background Xvfb -displayfd 3 -screen 0 "${1:-1280x900}x24" 3>"$scratch/display" 2>/dev/null
    eventually test -s "$scratch/display"
    local number
    number=$(<"$scratch/display")
    export DISPLAY=":$number"
    export XDG_CONFIG_HOME="$scratch/config" XDG_DATA_HOME="$scratch/data"
    export XDG_CACHE_HOME="$scratch/cache"
    export LANGUAGE=en
    mkdir -p "$XDG_CONFIG_HOME"
    echo "XDG_DOWNLOAD_DIR=\"$scratch/downloads\"" >"$XDG_CONFIG_HOME/user-dirs.dirs"
    # With no session bus there is no portal, so the file dialog is zenity's.
    export DBUS_SESSION_BUS_ADDRESS=disabled: NO_AT_BRIDGE=1 GSETTINGS_BACKEND=memory
    unset WAYLAND_DISPLAY
    background openbox --startup "touch $scratch/managed" >/dev/null 2>&1
    eventually test -e "$scratch/managed"
}

# A search fails if any window goes away meanwhile, so all of this may have to be tried again.
activate() {
    window=$(xdotool search --onlyvisible "$@" | tail -n 1)
    [[ -n $window ]] && timeout 2 xdotool windowactivate --sync "$window"
}

# Waits for a window that matches xdotool's search arguments, and gives it the keys. Sets $window.
focus() {
    eventually activate "$@"
    # A window takes a moment after it shows to start listening.
    sleep 1
}

# Starts the program with these arguments. Sets $pid and $window.
open_window() {
    background "$ninefold" "$@"
    focus --pid "$pid"
}

has_title() {
    [[ $(LC_ALL=C.UTF-8 xdotool getwindowname "$window") == "$1 — Ninefold" ]]
}

has_ended() {
    ! kill -0 "$1" || [[ $(ps -o stat= -p "$1") == Z* ]]
}
