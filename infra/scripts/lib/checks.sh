# shellcheck shell=bash
# What `test` and `check` share. A failed check does not stop the later ones.

unset REDIS_URL FORGE_URL
ensure_set_up
export PATH="${checkout:?}/node_modules/.bin:$PATH" TURBO_TELEMETRY_DISABLED=1 TURBO_NO_UPDATE_NOTIFIER=1
export NODE_COMPILE_CACHE="${NODE_COMPILE_CACHE:-${tools:?}/compile-cache}"

# Tests use only the engine that DOCKER_HOST names.
if [ -z "${DOCKER_HOST:-}" ] && have docker; then
  endpoint=$(docker context inspect --format '{{.Endpoints.docker.Host}}' 2>/dev/null) || endpoint=
  [ ! -S "${endpoint#unix://}" ] || export DOCKER_HOST=$endpoint
fi

passed=0
failed=0
failures=

# check NAME COMMAND...
check() {
  local name=$1
  shift
  printf '\n== %s\n' "$name"
  if "$@"; then
    passed=$((passed + 1))
  else
    failed=$((failed + 1))
    failures="$failures [$name]"
  fi
}

check_shell_scripts() {
  { echo floorforge && find .ci infra/scripts -type f; } | xargs shellcheck --external-sources
}

static_checks() {
  check "format and lint" biome ci .
  check "types" turbo run typecheck:all @floorforge/dashboard#typecheck --continue --concurrency=2 --output-logs=errors-only
  check "import rules" depcruise packages services
  check "dead code" knip
  if have shellcheck || [ -n "${CI:-}" ]; then
    check "shell scripts" check_shell_scripts
  else
    say "shell scripts were not checked: shellcheck is missing"
  fi
}

# run_tests COMMAND...: the command takes vitest's options.
run_tests() {
  local status=0 counts report
  report=$(mktemp)
  printf '\n== tests\n'
  "$@" --reporter=default --reporter=json --outputFile.json="$report" || status=$?
  counts=$(node -p 'const run = JSON.parse(fs.readFileSync(0)); run.numPassedTests + " " + run.numFailedTests' \
    <"$report" 2>/dev/null) || counts="0 0"
  rm -f "$report"
  passed=$((passed + ${counts% *}))
  [ "$status" != 0 ] || return 0
  # A file that cannot load, or an unhandled error, fails the run without failing a test.
  failed=$((failed + (${counts#* } > 0 ? ${counts#* } : 1)))
  failures="$failures [tests]"
}

summarize() {
  [ -z "$failures" ] || printf '\nFailed:%s' "$failures"
  printf '\n%s passed, %s failed\n' "$passed" "$failed"
  [ "$failed" = 0 ]
}
