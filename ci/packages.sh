# shellcheck shell=bash
# Sourced by the scripts in this folder.

# shellcheck disable=SC2034
{
  build_packages=(cmake ninja-build g++ libfmt-dev nlohmann-json3-dev)
  cli_packages=("${build_packages[@]}" libcli11-dev libkainjow-mustache-dev)
  test_packages=("${cli_packages[@]}" libgtest-dev libgmock-dev librapidcheck-dev)
  fuzz_packages=("${build_packages[@]}" clang-19 libclang-rt-19-dev llvm-19)
}

# Installs those of the named Debian packages that are missing.
need_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. Make sure that the equivalents of these are installed: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq -o DPkg::Lock::Timeout=600 --no-install-recommends "${missing[@]}" >/dev/null
}
