# shellcheck shell=bash
# Ways to install a program: into .tools/NAME where possible, else into the system, with consent.

# into_tools NAME COMMAND...: runs COMMAND with the folder to fill as its last argument. The folder cannot be filled
# elsewhere and moved (conda writes its path into files), so a marker tells a finished one from an interrupted one.
into_tools() {
  local folder=${tools:?}/$1
  shift
  : >"$folder.partial"
  rm -rf "$folder"
  if "$@" "$folder" </dev/null >"$tools/install.log" 2>&1; then
    rm "$folder.partial"
    use_tools
  else
    tail -n 10 "$tools/install.log"
    discard_partial
    return 1
  fi
}

discard_partial() {
  local marker
  for marker in "$tools"/*.partial; do
    [ ! -e "$marker" ] || rm -rf "${marker%.partial}" "$marker"
  done
}

# from_conda NAME SPEC
from_conda() {
  local conda
  for conda in micromamba "${MAMBA_EXE:-mamba}" "${CONDA_EXE:-conda}"; do
    have "$conda" || continue
    say "installing $2 from conda-forge into .tools/$1"
    into_tools "$1" "$conda" create --yes --quiet --override-channels --channel conda-forge "$2" --prefix
    return
  done
  return 1
}

# The line that installs PACKAGE (Debian's name) with this machine's package manager.
install_line() {
  local package=$1 sudo="sudo "
  [ "$EUID" != 0 ] || sudo=
  if have apt-get; then
    echo "${sudo}apt-get update && ${sudo}apt-get install -y $package"
    return
  fi
  [ "$package" != redis-server ] || package=redis
  if have dnf; then echo "${sudo}dnf install -y $package"
  elif have pacman; then echo "${sudo}pacman -S --needed --noconfirm $package"
  elif have zypper; then echo "${sudo}zypper install -y $package"
  elif have apk; then echo "${sudo}apk add $package"
  elif have brew; then echo "brew install $package"
  else return 1
  fi
}

# from_system PACKAGE WHY: asks on a terminal; otherwise, or when refused, prints the line to run.
from_system() {
  local line answer
  if ! line=$(install_line "$1"); then
    say "$2. Install $1, or a package manager that can: micromamba or Homebrew."
    return 1
  fi
  if [ -t 0 ] && [ -t 2 ]; then
    printf 'floorforge: %s. Run "%s"? [y/N] ' "$2" "$line"
    read -r answer || answer=
    case $answer in [yY] | [yY][eE][sS]) "$BASH" -c "$line" && return ;; esac
  fi
  say "$2. Run: $line"
  return 1
}
