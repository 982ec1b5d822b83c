# Shared by the scripts beside it, which source it. They run from the project's root.
set -euo pipefail

readonly root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
readonly -a build_packages=(
    g++ cmake ninja-build pkgconf
    qt6-tools-dev qt6-l10n-tools qt6-translations-l10n fonts-nanum
    qt6-base-dev qt6-charts-dev qt6-svg-dev libqt6opengl6-dev qt6-qpa-plugins libgl-dev
    libcsv-dev fonts-inter fonts-dejavu-core
    libxxhash-dev libmd-dev libmurmurhash-dev zlib1g-dev nlohmann-json3-dev libcgif-dev poppler-utils
    libyaml-cpp-dev libboost-dev
)
readonly -a live_packages=(nginx-light haproxy nutcracker memcached redis-server libmemcached-dev)

# without_services COMMAND...
# Debian starts a server as soon as it is installed, and again at every boot. Here it does neither.
without_services() (
    readonly policy=/usr/sbin/policy-rc.d
    if [[ ! -e $policy && ! -L $policy ]]; then
        trap '"${as_root[@]}" rm -f "$policy"' EXIT
        printf '#!/bin/sh\nexit 101\n' | "${as_root[@]}" tee "$policy" >/dev/null
        "${as_root[@]}" chmod 755 "$policy"
    fi
    services() { find /etc/init.d -type f -printf '%f\n' 2>/dev/null | sort || true; }
    earlier=$(services)
    "$@"
    for service in $(comm -13 <(echo "$earlier") <(services)); do
        case $service in
        nginx | haproxy | nutcracker | memcached | redis-server)
            "${as_root[@]}" update-rc.d "$service" disable
            ;;
        esac
    done
)

# install_packages PACKAGE...
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt-get, so nothing is installed. See docs/building.md for what is needed." >&2
        return
    fi
    local package
    local -a missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    echo "Installing the missing Debian packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    without_services "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes -qq --no-install-recommends "${missing[@]}" >&2
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
    local folder=$root/$1
    shift
    local -a generator=()
    # A folder that plain CMake made keeps its own generator.
    if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING "$@" >&2
}

# build FOLDER [TARGET...]
build() {
    local folder=$root/$1
    shift
    cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" ${1:+--target "$@"} >&2
}

# build_release [TARGET...]
build_release() {
    install_packages "${build_packages[@]}"
    configure build -DCMAKE_BUILD_TYPE=Release
    build build "$@"
}

# run_tests FOLDER [CTEST_OPTION...]
run_tests() {
    local folder=$root/$1
    shift
    ctest --test-dir "$folder" --output-on-failure --no-tests=error --parallel "$(getconf _NPROCESSORS_ONLN)" "$@"
}
