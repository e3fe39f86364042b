// A group's members, written from docs/group-api.md and docs/player-api.md.
import { randomUUID } from "node:crypto";
import { replay, saveOf } from "../../browser/support/app.js";
import { Device } from "./device.js";
import { hosting } from "./hosting.js";
import { expect, test as base } from "./players.js";

export { DATABASES, expect, refusal } from "./players.js";

export class Member extends Device {
  static async enrolled(server) {
    const member = new Member(server);
    expect(await member.wish({ enrol: { device: "Phone" } })).toMatchObject({ status: 200 });
    return member;
  }

  /** Makes a group or joins one, which is then the one that its calls are about. */
  async enter(path, body) {
    const answer = await this.call(path, { body });
    this.group = answer.id ?? this.group;
    return answer;
  }

  found = (name, yourName) => this.enter("groups", { name, your_name: yourName });
  joinGroup = (link, yourName) => this.enter("groups/join", { link, your_name: yourName });
  read = (query = "") => this.call(`groups/${this.group}${query}`);
  change = (body) => this.call(`groups/${this.group}`, { body });
  news = async () => (await this.call("tables/news", { body: [] })).list;

  open = (save, others = [], more = {}) =>
    this.call(`groups/${this.group}/tables`, { body: { save, members: others.map(({ player }) => player), ...more } });

  /** A call as its phone at a table. */
  async atTable(code, path, body) {
    const [phone] = (await this.call(`tables/${code}`)).yours ?? [];
    return this.call(`tables/${code}${path}`, { body, headers: { Authorization: `Player ${phone}` } });
  }

  /** `journal` is "/sheet" for its own sheet. */
  async ask(code, what, journal = "") {
    const after = (await this.atTable(code, journal)).seq ?? 0;
    return this.atTable(code, `${journal}/commands`, { id: randomUUID(), after, ...what });
  }

  /** Makes one move on its sheet of Kingdom Dice, which is the first to match `wish` if any does. */
  async step(code, wish = /done/) {
    const { legal } = replay(JSON.stringify((await this.atTable(code, "/sheet")).save));
    const play = legal.find((move) => wish.test(move)) ?? legal.find((move) => /done/.test(move)) ?? legal[0];
    return this.ask(code, play ? { play } : { roll: true }, "/sheet");
  }

  async finishSheet(code, wish) {
    while ((await this.atTable(code, "/sheet/ending")).status !== 200)
      expect(await this.step(code, wish)).toMatchObject({ status: 200 });
    return this.atTable(code, "/sheet/ending");
  }

  subscribe = ({ subscription }, language = "en") =>
    this.call("player/notices", { body: { ...subscription, language, site: "https://dice.example" } });
}

export const newKingdom = (more) => saveOf("kingdom-dice", [], more);

export const paperGame = (id, scores, played = new Date().toISOString()) => ({
  enter_game: {
    id,
    game: { game: "kingdom-dice", played, players: Object.keys(scores), scores: Object.values(scores) },
  },
});

export const test = base.extend({
  ...hosting,
  /** Ada, who owns the group, Bo and Cy. */
  friends: async ({ hosts }, use) => {
    const friends = await Promise.all([0, 1, 2].map((number) => Member.enrolled(hosts.at(number))));
    await friends[0].found("Friday", "Ada");
    const { link } = await friends[0].read();
    await friends[1].joinGroup(link, "Bo");
    await friends[2].joinGroup(link, "Cy");
    await use(friends);
  },
});
