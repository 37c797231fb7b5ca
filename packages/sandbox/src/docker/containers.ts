import { type Duplex, PassThrough, Writable } from "node:stream";
import type Docker from "dockerode";

const LABEL = "dev.floorforge.sandbox";
/** A container is started just after it is made; one that is not belongs to a runner that died in between. */
const UNSTARTED_S = 120;
/** A running container ends with its runner's connection. This catches a connection that never closed. */
const LONGEST_LIFE_S = 24 * 3600;

export type Attached = {
  id: string;
  input: Writable;
  output: PassThrough;
  lastWords(): string;
  remove(): Promise<void>;
};

type Options = { image: string; command: string[]; host: Docker.HostConfig };

/** Starts a locked-down container on our end of its standard streams. Their end is its end, and removes it. */
export async function startContainer(docker: Docker, { image, command, host }: Options): Promise<Attached> {
  const container = await docker.createContainer({
    Image: image,
    Entrypoint: command,
    Cmd: [],
    User: "1000:1000",
    WorkingDir: "/",
    Labels: { [LABEL]: "1" },
    Healthcheck: { Test: ["NONE"] },
    AttachStdin: true,
    OpenStdin: true,
    StdinOnce: true,
    HostConfig: {
      AutoRemove: true,
      Init: false,
      ReadonlyRootfs: true,
      CapDrop: ["ALL"],
      SecurityOpt: ["no-new-privileges"],
      LogConfig: { Type: "none", Config: {} },
      ...host,
    },
  });
  let socket: Duplex | undefined;
  const remove = async () => {
    socket?.destroy();
    // It may be removing itself already; otherwise `reclaim` finds it.
    await container.remove({ force: true, v: true }).catch(() => {});
  };
  try {
    socket = await attach(docker, container.id);
    const streams = demultiplex(docker, socket);
    await container.start();
    return { id: container.id, input: socket, ...streams, remove };
  } catch (error) {
    await remove();
    throw error;
  }
}

/** `container.attach` sends its options as a body as well, which the engine may pass on as standard input. */
function attach(docker: Docker, id: string): Promise<Duplex> {
  const request = {
    path: `/containers/${id}/attach?`,
    method: "POST",
    options: { stream: true, stdin: true, stdout: true, stderr: true },
    file: Buffer.alloc(0),
    hijack: true,
    isStream: true,
    statusCodes: { 404: "no such container" },
  };
  return new Promise((resolve, reject) =>
    docker.modem.dial(request, (error, socket) => (error ? reject(error) : resolve(socket as Duplex))),
  );
}

function demultiplex(docker: Docker, socket: Duplex) {
  const output = new PassThrough();
  let complaints = "";
  const errors = new Writable({
    write(chunk, _encoding, done) {
      complaints = `${complaints}${chunk}`.slice(-1000);
      done();
    },
  });
  docker.modem.demuxStream(socket, output, errors);
  // The library ignores back pressure, and a layer can be gigabytes.
  socket.on("data", () => output.writableNeedDrain && socket.pause());
  output.on("drain", () => socket.resume());
  for (const event of ["end", "close", "error"]) socket.on(event, () => output.destroy());
  return { output, lastWords: () => complaints.trim() };
}

export async function reclaim(docker: Docker): Promise<void> {
  const containers = await docker.listContainers({ all: true, filters: { label: [LABEL] } });
  if (containers.length === 0) return;
  // Ages are taken on the engine's clock, which may differ from ours.
  const nowS = Date.parse((await docker.info()).SystemTime) / 1000;
  const left = containers.filter(
    ({ State, Created }) => nowS - Created > (State === "running" ? LONGEST_LIFE_S : UNSTARTED_S),
  );
  await Promise.allSettled(left.map(({ Id }) => docker.getContainer(Id).remove({ force: true, v: true })));
}
