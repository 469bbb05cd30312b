# What .ci/run and .ci/release are made with. Source it from the top of the checkout.

# Runs a command, and prints how long it took.
step() {
    local began=$SECONDS
    "${@:2}"
    echo "== $1: $((SECONDS - began)) s"
}

# Installs these Debian packages, unless all of them are there.
install_packages() {
    local installed as_root=()
    installed=$(dpkg-query --show --showformat '${db:Status-Status}\n' "$@" 2>&1 || true)
    grep -qvx installed <<<"$installed" || return 0
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# Neither repays its time in a build that is made once.
export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false
