export const RELAY_PORT = 3128;

/**
 * Runs under `node -e` beside an online sandbox, on its loopback. It carries each connection to the runner as one
 * HTTP/2 stream over its standard input and output, so that the sandbox needs no network, socket or disk of the host's.
 */
export const RELAY_SCRIPT = `
const { Duplex, pipeline } = require("stream");
process.stdin.on("end", () => process.exit());
const server = require("net").createServer({ allowHalfOpen: true }).listen(${RELAY_PORT}, "127.0.0.1", () => {
  const createConnection = () => Duplex.from({ readable: process.stdin, writable: process.stdout });
  const session = require("http2").connect("http://runner", { createConnection });
  session.on("connect", () => session.setLocalWindowSize(2 ** 24));
  session.settings({ initialWindowSize: 2 ** 20 });
  server.on("connection", (socket) => pipeline(socket, session.request({ ":method": "POST" }), socket, () => {}));
});`;
