import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { inUtc, overlaps } from "./times.mjs";

const rooms = new Map();

async function answer(request) {
  const [, name, id] = /^\/rooms\/([^/]+)\/bookings(?:\/([^/]+))?$/.exec(request.url.split("?")[0]) ?? [];
  if (!name) return [404, { error: "No such path." }];
  const room = decodeURIComponent(name);
  if (!rooms.has(room)) rooms.set(room, []);
  const bookings = rooms.get(room);
  if (request.method === "GET" && !id) return [200, bookings.map(({ shown }) => shown)];
  if (request.method === "DELETE" && id) {
    const index = bookings.findIndex(({ shown }) => shown.id === id);
    if (index < 0) return [404, { error: "No such booking." }];
    bookings.splice(index, 1);
    return [204];
  }
  if (request.method !== "POST" || id) return [405, { error: "Wrong method." }];

  const given = await json(request);
  const shown = { id: randomUUID(), room, start: inUtc(given.start), end: inUtc(given.end), who: given.who };
  if (shown.end <= shown.start || !shown.who.trim()) throw new Error("Wrong booking.");
  const conflicts = bookings.filter((other) => overlaps(given, other.given)).map((other) => other.shown.id);
  if (conflicts.length > 0) return [409, { conflicts }];
  bookings.push({ given, shown });
  bookings.sort((a, b) => (a.shown.start < b.shown.start ? -1 : 1));
  return [201, shown];
}

createServer(async (request, response) => {
  const [status, body] = await answer(request).catch((error) => [400, { error: error.message }]);
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}).listen(process.env.PORT, "127.0.0.1");
