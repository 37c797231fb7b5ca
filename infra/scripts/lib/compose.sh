# shellcheck shell=bash
# shellcheck source=infra/scripts/lib/output.sh
. "${scripts:?}/lib/output.sh"

# Compose, as Docker's plug-in or as a program of its own, on this checkout's stack.
compose() (
  cd "$scripts/../.." || exit
  if docker compose version >/dev/null 2>&1; then docker compose "$@"; else docker-compose "$@"; fi
)
