// A player's device, written from docs/player-api.md. It keeps cookies as a browser does, and merges nothing.
import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";

export const game = (id) => `pipsheet:game:${id}`;

export class Device {
  /** By name. Devices that are given the same map are one browser. */
  cookies;
  /** By key, the texts that it has sent or been sent. A deleted one is null. */
  items = {};
  seen = {};
  writer = randomUUID();
  player;

  constructor(server, cookies = new Map()) {
    Object.assign(this, { server, cookies });
  }

  get headers() {
    return { "Pipsheet-Device": "http", Cookie: [...this.cookies].map((cookie) => cookie.join("=")).join("; ") };
  }

  get secret() {
    return [...this.cookies].find(([name]) => name.startsWith("pipsheet-device-"))?.[1];
  }

  /** A POST if there is a body. A header that is given as null is left out. */
  async fetch(path, { body, headers, method = body === undefined ? "GET" : "POST" } = {}) {
    const response = await fetch(`${this.server.url}api/${path}`, {
      method,
      headers: Object.entries({ ...this.headers, ...headers }).filter(([, value]) => value !== null),
      body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(";")[0].split("=");
      if (/Max-Age=0\b/.test(line)) this.cookies.delete(name);
      else this.cookies.set(name, value);
    }
    return response;
  }

  /** It gives the answer's fields and its `status`. An array comes as `list`. */
  async call(path, options) {
    const response = await this.fetch(path, options);
    const answer = await response.json();
    return { status: response.status, ...(Array.isArray(answer) ? { list: answer } : answer) };
  }

  async wish(body) {
    const answer = await this.call("player", { body });
    if (answer.player && answer.player !== this.player) Object.assign(this, { player: answer.player, seen: {} });
    return answer;
  }

  start = (device = "Phone") => this.wish({ start: { device } });
  join = (code, device = "Laptop") => this.wish({ join: { code, device, seen: this.seen } });
  invite = async () => (await this.call("player/codes", { method: "POST" })).code;
  askWhose = (code) => this.call("player/inviter", { body: { code } });
  devices = async () => (await this.call("player/devices")).list;
  id = async () => (await this.devices()).find((device) => device.is_this_one).id;
  unlink = (id) => this.call(`player/devices/${id}/unlink`, { method: "POST" });

  /** Gives another device of this player's. */
  async link(device = new Device(this.server)) {
    const answer = await device.join(await this.invite());
    if (answer.status !== 200) throw new Error(answer.message);
    return device;
  }

  /** Its next batch, of these texts by their keys. */
  batch(texts, number = (this.seen[this.writer] ?? 0) + 1) {
    const changes = Object.entries(texts).map(([key, text]) => ({ key, text }));
    return { stamp: { writer: this.writer, number }, changes };
  }

  /** One exchange, whose answer it does not take in. */
  offer = (fields) => this.call("player/sync", { body: { player: this.player, seen: this.seen, ...fields } });

  async sync(fields = {}) {
    const answer = await this.offer(fields);
    if (answer.status !== 200) return answer;
    const { batch } = fields;
    const isTaken = batch && answer.head[batch.stamp.writer] === batch.stamp.number;
    for (const { changes } of [...(isTaken ? [batch] : []), ...answer.news])
      for (const { key, text } of changes) this.items[key] = text;
    this.seen = answer.seen;
    return { ...answer, isTaken };
  }

  write = (texts, number) => this.sync({ batch: this.batch(texts, number) });

  /** Gives each page's answer. */
  async catchUp() {
    const pages = [await this.sync()];
    while (pages.at(-1).news?.length && !isDeepStrictEqual(this.seen, pages.at(-1).head)) pages.push(await this.sync());
    return pages;
  }
}

export async function newPlayer(server) {
  const device = new Device(server);
  const answer = await device.start();
  if (answer.status !== 200) throw new Error(answer.message);
  return device;
}
