import { type Commands, inTurn } from "../commands.ts";
import { nearest, type Project } from "../project.ts";

const UNCHECKED = ["rat", "enforcer", "checkstyle", "spotless.check", "license"]
  .map((plugin) => `-D${plugin}.skip`)
  .join(" ");

const gathering = (command: string, reports: string) =>
  `${command}; s=$?; find . -path '${reports}' -exec cat {} + >"$FORGE_REPORT"; exit $s`;

/** A build may refuse these classes, so the test runner is also left one that is compiled already. */
const STAND_INS = inTurn(
  "mkdir -p src/main/java/warm src/test/java/warm target/test-classes",
  'echo "package warm; class Warm { }" >src/main/java/warm/Warm.java',
  'echo "package warm; class WarmToo { }" >src/test/java/warm/WarmToo.java',
  "cp /tmp/WarmTest.class target/test-classes",
);

/** A profile may be switched on by a file that setup does not see. Parents' POMs have them too. */
const SWITCHES = String.raw`grep -rhoP --include=pom.xml --include='*.pom' '<exists>(\$\{[\w.]*basedir\}/)?\K\w[\w./-]*(?=<)' . ~/.m2 | sort -u`;

/** Maven fetches a compiler's plugins and a test runner only on meeting code, so setup builds a copy that has some. */
export function maven({ around }: Project): Commands {
  const isModule = around.includes("../pom.xml");
  const mvn = `mvn --batch-mode --no-transfer-progress ${UNCHECKED}${isModule ? " --also-make" : ""}`;
  const fetching = `${mvn} --quiet -Dmaven.compiler.failOnError=false`;
  // Where a step of the build needs the real source, each later step's needs are fetched by themselves.
  const piecemeal = inTurn(
    `${fetching} validate`,
    `${fetching} --fail-never dependency:go-offline`,
    `${fetching} --fail-never surefire:test`,
  );
  return {
    setup: inTurn(
      'echo "public class WarmTest { }" >/tmp/WarmTest.java && javac /tmp/WarmTest.java',
      `cp -r /sandbox/project /tmp/copy && cd "/tmp/copy\${PWD#/sandbox/project}"`,
      `find /tmp/copy -name pom.xml -execdir sh -c '${STAND_INS}' ';'`,
      `{ ${fetching} --fail-at-end test || { ${piecemeal}; }; }`,
      `switches=$(${SWITCHES})`,
      `{ [ -z "$switches" ] || { find . -name pom.xml -execdir mkdir -p $switches ';' 2>/dev/null; ${fetching} --fail-never test; }; }`,
    ),
    test: gathering(`${mvn} --offline --fail-at-end -Dmaven.test.failure.ignore test`, "*/surefire-reports/TEST-*.xml"),
  };
}

const FETCH_ALL =
  'allprojects { p -> p.tasks.register("fetchAll") { doLast { p.configurations.findAll { it.canBeResolved }.each { c -> c.incoming.artifactView { lenient(true) }.files.files } } } }';

export function gradle(project: Project): Commands {
  const wrapper = nearest(project, "gradlew");
  const command = `${wrapper ? "$(cat ~/.gradle-command)" : "gradle"} --no-daemon --console=plain`;
  // The wrapper downloads its Gradle, which a closed network may not allow.
  const choosing =
    wrapper && `{ sh ${wrapper} --version >&2 && echo sh ${wrapper} || echo gradle; } >~/.gradle-command`;
  return {
    setup: inTurn(
      choosing,
      `echo '${FETCH_ALL}' >/tmp/fetch.gradle`,
      `${command} --no-configuration-cache --init-script /tmp/fetch.gradle fetchAll`,
    ),
    test: gathering(`${command} --offline --continue test`, "*/test-results/*/TEST-*.xml"),
  };
}
