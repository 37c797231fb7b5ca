import { randomInt } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { execa } from "execa";

export type TestRedis = { url: string; stop(): Promise<void> };

const READY = "Ready to accept connections";
const IN_MEMORY = ["--save", "", "--appendonly", "no"];

/** An empty redis-server of its own, on a free loopback port. */
export async function startRedis(): Promise<TestRedis> {
  for (;;) {
    const port = await freePort();
    const server = execa("redis-server", ["--bind", "127.0.0.1", "--port", `${port}`, ...IN_MEMORY], {
      cwd: tmpdir(),
      reject: false,
    });
    for await (const line of createInterface(server.stdout)) {
      if (!line.includes(READY)) continue;
      server.stdout.resume();
      const stop = async () => {
        server.kill("SIGKILL");
        await server;
      };
      return { url: `redis://127.0.0.1:${port}`, stop };
    }
    const { stdout, message } = await server;
    // Another test may take the port between our look and Redis's bind.
    if (!stdout.includes("Address already in use")) throw new Error(`redis-server did not start: ${message}`);
  }
}

/** An empty Redis in a container. FORGE_TEST_REDIS_IMAGE names the image where the public one cannot be pulled. */
export async function startRedisContainer(): Promise<TestRedis> {
  // Loaded on demand: it is slow to import, and most suites do without it.
  const { GenericContainer, Network, Wait } = await import("testcontainers");
  // The engine of CI has no default bridge.
  const network = await new Network().start();
  try {
    const container = await new GenericContainer(process.env.FORGE_TEST_REDIS_IMAGE ?? "redis:8")
      .withNetwork(network)
      .withCommand(["redis-server", "--protected-mode", "no", ...IN_MEMORY])
      .withExposedPorts(6379)
      .withWaitStrategy(Wait.forLogMessage(READY))
      .start();
    const stop = async () => {
      await container.stop();
      await network.stop();
    };
    return { url: `redis://${container.getHost()}:${container.getMappedPort(6379)}`, stop };
  } catch (error) {
    await network.stop();
    throw error;
  }
}

/**
 * Below the ports that the system hands out, or any test's stand-in could get it before its server has started. This
 * process keeps the UDP port of the same number, so that no other test draws it meanwhile and talks to the wrong server.
 */
export async function freePort(): Promise<number> {
  const port = randomInt(11_000, 32_000);
  const claim = createSocket("udp4").bind(port, "127.0.0.1").unref();
  const probe = createServer().listen(port, "127.0.0.1");
  try {
    await Promise.all([once(claim, "listening"), once(probe, "listening")]);
    return port;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return freePort();
    throw error;
  } finally {
    await once(probe.close(), "close");
  }
}
