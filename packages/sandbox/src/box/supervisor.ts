import type { Limits } from "../settings.ts";

/** Everything that a layer keeps lies under ROOT. */
export const ROOT = "/sandbox";
export const PROJECT = `${ROOT}/project`;
const HOME = `${ROOT}/home`;
/** Within ROOT. It is a layer of its own. */
export const TOOLS_FOLDER = "home/.tools";
export const TOOLS = `${ROOT}/${TOOLS_FOLDER}`;

/** Lines that the supervisor understands during a step. Between steps they are harmless shell code. */
export const MEASURE = "\n";
export const STOP = "#\n";

/** Shell built-ins only: measuring must work when no process can be started. Sets `verdict`. */
const gauges = (limits: Limits) => `
over_memory() {
  kb=0
  for file in /proc/[0-9]*/statm; do read -r _ pages _ <"$file" && kb=$((kb + pages * PAGE / 1024)); done
  [ $kb -gt ${limits.memoryMb * 1024} ] || return 1
  # That quick sum counts shared libraries once for each process; this slow one leaves them out.
  kb=0
  for file in /proc/[0-9]*/status; do
    while read -r field size _; do
      case $field in RssAnon:) kb=$((kb + size)) ;; RssShmem:) kb=$((kb + size)); break ;; esac
    done <"$file"
  done
  [ $kb -gt ${limits.memoryMb * 1024} ]
}
count_oom_kills() {
  oom_kills=0
  for file in /sys/fs/cgroup/memory.events /sys/fs/cgroup/memory/memory.oom_control; do
    while read -r field size; do [ "$field" != oom_kill ] || oom_kills=$size; done <"$file"
  done
} 2>/dev/null
has_room() { echo >/proc/self/fd/$1 && true >/proc/self/fd/$1; }
is_full() { ! has_room 6 || ! has_room 7; }
measure() {
  set -- /proc/[0-9]*/task/[0-9]*
  if [ $# -gt ${limits.pids + 4} ]; then verdict=processes
  elif over_memory; then verdict=memory
  elif [ -z "$began_full" ] && is_full; then verdict=disk
  fi
}`;

/** step COMMAND [NAME=VALUE...] copies the command's output to ours, and returns once all of its processes are dead. */
const step = `
launch() {
  # Steps can write to these folders, so they are on no PATH of ours.
  PATH=${HOME}/.local/bin:${TOOLS}/bin:$PATH
  for postgres in /usr/lib/postgresql/*/bin; do [ ! -d $postgres ] || PATH=$PATH:$postgres; done
  [ ! -d ${TOOLS}/lib/jvm ] || export JAVA_HOME=${TOOLS}/lib/jvm
  [ ! -d ${TOOLS}/include/node ] || export npm_package_config_node_gyp_nodedir=${TOOLS}
  script=$1; shift; export "$@"
  # When memory runs out, the kernel is to kill the step and not us. Only a fresh program may ask for that.
  volunteer='{ echo 1000 >/proc/self/oom_score_adj; } 2>/dev/null; exec "$@"'
  cd ${PROJECT} && exec /bin/sh -c "$volunteer" sh $RESET_SIGNALS "$STEP_SHELL" -c "$script" 4>&- 5<&- 6>&- 7>&- 8<&- 9>&-
}
kill_all_but() {
  for process in /proc/[0-9]*; do [ $process = /proc/$1 ] || kill -KILL \${process#/proc/}; done
}
step() {
  count_oom_kills; earlier_oom_kills=$oom_kills
  stopped= due= began_full=
  # A step that finds the disk full may be about to make room, so it is judged only when it ends.
  ! is_full || began_full=1
  trap stopped=1 USR1; trap due=1 USR2; trap : CHLD
  exec 9>/proc/self/fd/8
  (trap '' HUP TERM; exec cat <&8 4>&- 5<&- 6>&- 7>&- 9>&-) & copier=$!
  # The end of our input means that the runner has died, so that stops the step too.
  (trap '' HUP TERM; while read -r line && [ -z "$line" ]; do kill -USR2 1; done; kill -USR1 1) <&5 9>&- & listener=$!
  # Some shells lose a status when a signal interrupts their wait, so it travels through a pipe.
  (trap : HUP TERM; (launch "$@" </dev/null >&9 2>&1); echo $? >&4) & job=$!
  exec 9>&-
  while wait $job; kill -0 $job && kill -CONT $listener && [ -z "$stopped" ]; do
    [ -z "$due" ] || { due=; measure; }
    [ -z "$verdict" ] || break
  done
  # Freezing first keeps a fork loop from outrunning the kills, and lets the copier finish.
  kill -STOP -1
  trap - USR1 USR2
  began_full=
  [ -n "$verdict" ] || measure
  [ -n "$verdict" ] || [ -z "$stopped" ] || verdict=stopped
  # A fork that was under way may add a frozen child to the first list too late; it would hold the copier's pipe open.
  kill_all_but $copier; kill_all_but $copier
  kill -CONT $copier
  while wait $copier; kill -0 $copier; do :; done
  while kill -KILL -1; do command eval '(:)'; done
  # Only now that no child is left: Bash crashes if this trap goes while its signal is pending.
  trap - CHLD
  count_oom_kills; [ $oom_kills = $earlier_oom_kills ] || verdict=memory
  code=137; echo end >&4
  while read -r line <&4 && [ "$line" != end ]; do code=$line; done
  return $code
} 2>/dev/null`;

/**
 * Descriptors: 4 carries steps' statuses, 5 is our input, 6 and 7 test for room, and 8 carries steps' output.
 * Every sandbox runs this, so it starts as few programs as it can.
 */
const main = (limits: Limits) => `
NL='
'
${gauges(limits)}
${step}
unpack() { head -c $1 | { tar -xi --no-same-owner --warning=none -C $2 || { cat >/dev/null; false; }; }; }
unfit() { echo 'GNU tar and GNU find are needed' >&2; exit 1; }
case $(tar --version) in *GNU*) ;; *) unfit ;; esac
ulimit -c 0
mkdir -p ${PROJECT} ${HOME} && mkfifo /tmp/.pipe /tmp/.status || exit
exec 4<>/tmp/.status 5<&0 6>${ROOT}/.room 7>/tmp/.room 9<>/tmp/.pipe 8</tmp/.pipe 9>&-
find ${ROOT}/.room /tmp/.room /tmp/.pipe /tmp/.status /tmp/sh -printf '' -delete || unfit
PAGE=$(getconf PAGESIZE 2>/dev/null || echo 4096)
STEP_SHELL=$(command -v bash || command -v sh)
# A background job inherits an ignored SIGINT, which would break tests that send it.
RESET_SIGNALS='env --default-signal'; $RESET_SIGNALS >/dev/null 2>&1 || RESET_SIGNALS=
# With Node's own headers, a native module builds without a download.
if node=$(command -v node) && node=$(readlink -f "$node") && [ -d "\${node%/bin/*}/include/node" ]; then
  export npm_package_config_node_gyp_nodedir="\${node%/bin/*}"
fi
export HOME=${HOME} USER=sandbox LANG=C.UTF-8 CI=1 NO_COLOR=1 GOPATH=${HOME}/go GOTOOLCHAIN=local
export npm_config_cache=/tmp/.npm npm_config_update_notifier=false npm_config_fund=false npm_config_audit=false
export PIP_CACHE_DIR=/tmp/.pip PIP_DISABLE_PIP_VERSION_CHECK=1 UV_CACHE_DIR=/tmp/.uv UV_LINK_MODE=copy POETRY_CACHE_DIR=/tmp/.poetry
# Debugging symbols and incremental caches would fill the disk, and no later run could use them.
export CARGO_PROFILE_DEV_DEBUG=0 CARGO_INCREMENTAL=0
# Java takes its home folder from the image's user, not from HOME. Maven ends before full optimisation would pay.
export MAVEN_OPTS="-Duser.home=${HOME} -XX:TieredStopAtLevel=1" GRADLE_USER_HOME=${HOME}/.gradle
while IFS= read -r request; do verdict=; eval "$request"; done`;

/**
 * The command line of a sandbox's first process: a shell that evaluates one request a line.
 *
 * Steps run as the same user, yet cannot forge its replies. The kernel shields process 1 from their signals, and
 * hides the memory and descriptors of a process whose program file is unreadable.
 */
export const supervisorCommand = (limits: Limits): string[] => [
  "/bin/sh",
  "-c",
  'cp /bin/sh /tmp/sh && chmod 111 /tmp/sh && exec /tmp/sh -c "$0"',
  main(limits),
];

/** No argument or variable can hold a NUL. */
export const shellWord = (text: string): string => `'${text.replaceAll("\0", "\uFFFD").replaceAll("'", "'\\''")}'`;

/** One word of a request, which must stay on one line. */
export const quote = (text: string): string => shellWord(text).replaceAll("\n", `'"$NL"'`);
