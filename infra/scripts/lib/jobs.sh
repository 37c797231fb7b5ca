# shellcheck shell=bash
# Runs slow steps side by side. A bare `wait` would hide their failures.

started_jobs=()

in_background() {
  "$@" &
  started_jobs+=($!)
}

wait_for_jobs() {
  local job status=0
  for job in "${started_jobs[@]}"; do wait "$job" || status=$?; done
  started_jobs=()
  return $status
}
