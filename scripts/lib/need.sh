# shellcheck shell=bash
# Sourced by the scripts. Installs what they need on Debian, and elsewhere names it.

say() { printf '\n== %s\n' "$*"; }

die() {
  printf '%s: %s\n' "${0##*/}" "$*" >&2
  exit 1
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# need_packages NAME... installs the Debian packages that are missing.
need_packages() {
  local name missing=()
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    echo "This is not Debian, so nothing is installed. What follows needs the like of: $*" >&2
    return
  fi
  for name in "$@"; do
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$name" 2>/dev/null)" = installed ] || missing+=("$name")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  say "Installing ${missing[*]}"
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
  as_root "${apt[@]}" update
  as_root "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
}

# need_package_lists FILE... installs the packages that the files name. A # starts a comment.
need_package_lists() {
  local names
  [ $# -gt 0 ] || return 0
  mapfile -t names < <(sed 's/#.*//' "$@" | tr -s '[:space:]' '\n' | grep . | sort -u)
  need_packages "${names[@]}"
}

# need_command NAME PACKAGE... installs the packages only if the command is missing.
need_command() {
  local name=$1
  shift
  command -v "$name" >/dev/null || need_packages "$@"
  command -v "$name" >/dev/null || die "$name is missing: install it and run this again"
}

need_go() {
  command -v go >/dev/null || die "Go is missing: install it from https://go.dev/dl and run this again"
}

# need_linter puts golangci-lint on the PATH. It is kept outside the module, so that it adds nothing to
# the product's dependencies. Compiling it takes minutes, which conda-forge's build saves.
need_linter() {
  local version=2.12.2 dir
  dir="${XDG_CACHE_HOME:-$HOME/.cache}/mandlibox/golangci-lint-$version"
  PATH=$dir/bin:$PATH
  [ ! -x "$dir/bin/golangci-lint" ] || return 0
  say "Installing golangci-lint"
  if command -v micromamba >/dev/null &&
    micromamba create --yes --quiet --prefix "$dir" --channel conda-forge "golangci-lint=$version"; then
    return
  fi
  GOBIN=$dir/bin go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$version"
}

# need_client installs the client's tools, if the lock file has changed since they were.
need_client() {
  need_command node nodejs
  [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ] ||
    die "Playwright needs Node.js 20 or later, which Debian has from 13 on: install it and run this again"
  need_command npm npm
  if ! cmp -s web/client/package-lock.json web/client/node_modules/.installed-from; then
    say "Installing the client's tools"
    npm --prefix web/client ci --no-audit --no-fund
    cp web/client/package-lock.json web/client/node_modules/.installed-from
  fi
}

# build_program builds the box once for all the tests that run it.
build_program() {
  [ -z "${BOXTEST_PROGRAM:-}" ] || return 0
  export BOXTEST_PROGRAM=$PWD/.cache/mandlibox
  CGO_ENABLED=0 go build -ldflags='-s -w' -o "$BOXTEST_PROGRAM" ./cmd/mandlibox
}

# Browsers multicast of their own accord. Root can give them a network that leads nowhere.
off_the_network() {
  if [ "$(id -u)" != 0 ] || ! unshare --net true 2>/dev/null; then
    "$@"
    return
  fi
  need_command ip iproute2
  # shellcheck disable=SC2016 # The inner shell expands these.
  unshare --net bash -ec '
    ip link add here type veth peer name nowhere
    ip address add 192.0.2.1/24 dev here
    for link in lo here nowhere; do ip link set "$link" up; done
    ip route add default dev here
    exec "$@"' - "$@"
}
