// A caller of the server, written from docs/live-api.md.
import { randomUUID } from "node:crypto";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { saveOf } from "../../browser/support/app.js";

export const PLAYERS = ["Ada", "Bo", "Cy"];
export const kingdom = (moves = [], more = {}) => saveOf("kingdom-dice", moves, { players: PLAYERS, ...more });
export const clans = () => saveOf("monster-lands", [], { players: PLAYERS });

const authorized = (key) => (key ? { Authorization: `Bearer ${key}` } : {});

/** A POST if there is a body. It gives the answer's fields and its `status`. */
export async function call(server, path, { body, key, headers } = {}) {
  const response = await fetch(`${server.url}api/${path}`, {
    method: body === undefined ? "GET" : "POST",
    headers: { ...authorized(key), ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}

/** A table with its people's seats taken. `keys[0]` is the host's, and `keys[N]` is seat N's. */
export async function seatedTable(server, save) {
  const { code, key } = await call(server, "tables", { body: save });
  const keys = [key];
  for (const [index] of save.players.entries()) {
    keys.push((await call(server, `tables/${code}/seats/${index + 1}`, { body: {} })).key);
  }
  const table = {
    code,
    keys,
    read: (from = server) => call(from, `tables/${code}`),
    send: (seat, body, to = server) => call(to, `tables/${code}/commands`, { key: keys[seat], body }),
    ask: async (seat, what, to = server) =>
      table.send(seat, { id: randomUUID(), after: (await table.read(to)).seq, ...what }, to),
  };
  return table;
}

/** An open stream, whose `records` and `beats` grow as its events arrive. */
export async function listen(server, code, { key, query = "", headers } = {}) {
  const hangUp = new AbortController();
  const options = { headers: { ...authorized(key), ...headers }, signal: hangUp.signal };
  const response = await fetch(`${server.url}api/tables/${code}/events${query}`, options);
  const stream = { status: response.status, records: [], beats: [], close: () => hangUp.abort() };
  const read = async () => {
    const events = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
    for await (const { id, data } of events)
      (id ? stream.records : stream.beats).push({ ...JSON.parse(data), eventId: id });
    return "cleanly";
  };
  return Object.assign(stream, { ended: read().catch(() => "broken") });
}

export const idsOf = (stream) => stream.records.map((record) => Number(record.eventId));
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
