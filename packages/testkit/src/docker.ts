import { execa } from "execa";
import { describe, test } from "vitest";

/**
 * Whether the engine at DOCKER_HOST answers. Tests use no engine that they were not given;
 * infra/scripts/test sets the variable where the machine has one.
 */
export async function dockerAnswers(): Promise<boolean> {
  if (!process.env.DOCKER_HOST) return false;
  // CI holds this lock while it builds the images. After a failed build the engine may still hold older ones.
  const lock = process.env.FORGE_TEST_IMAGES_LOCK;
  if (lock && (await execa("flock", ["--shared", lock, "cat", lock])).stdout !== "built")
    throw new Error("The images could not be built: see the output of infra/scripts/build-images above.");
  const { failed } = await execa("docker", ["version"], { reject: false, timeout: 20_000 });
  return !failed;
}

/**
 * `describe` for a suite that needs something of the machine: `describeNeeding("bubblewrap", found)("name", body)`.
 * Without it the suite says so and is skipped, or fails when CI is set.
 */
export function describeNeeding(what: string, available: boolean): (name: string, body: () => void) => void {
  return (name, body) => {
    if (available) return void describe(name, body);
    const reason = `"${name}" cannot run without ${what}`;
    test(name, ({ skip }) => {
      if (process.env.CI) throw new Error(reason);
      console.warn(reason);
      skip(reason);
    });
  };
}

/** `describe` for a suite that needs Docker: `await describeWithDocker("name", body)`. */
export async function describeWithDocker(name: string, body: () => void): Promise<void> {
  describeNeeding("a Docker engine at DOCKER_HOST", await dockerAnswers())(name, body);
}
