// Times the one call that a group's page waits for, in a group with many games, for docs/speed.md.
import { randomUUID } from "node:crypto";
import { Device } from "../../tests/server/support/device.js";
import { onEachDatabase } from "./servers.js";

const GAMES = 5000;
const MEMBERS = 8;
const SEATS = 4;
const READINGS = 50;
const HOURS_BETWEEN_GAMES = 6;

/** @param {Device} device @param {string} path @param {unknown} [body] */
async function ask(device, path, body) {
  const answer = await device.call(path, { body });
  if (answer.status >= 300) throw new Error(`${path}: ${answer.message}`);
  return answer;
}

/** It gives the sorted times, the first reading's among them. @param {{url: string}} server */
async function timeStandings(server) {
  const members = Array.from({ length: MEMBERS }, () => new Device(server));
  for (const member of members) await member.start();
  const { id } = await ask(members[0], "groups", { name: "Club", your_name: "Player 0" });
  const { link } = await ask(members[0], `groups/${id}`);
  for (const [number, member] of members.entries())
    await ask(member, "groups/join", { link, your_name: `Player ${number}` });

  for (let number = 0; number < GAMES; number++) {
    const players = Array.from({ length: SEATS }, (_, seat) => `Player ${(number + seat) % MEMBERS}`);
    const played = new Date(Date.now() - number * HOURS_BETWEEN_GAMES * 3_600_000).toISOString();
    const game = {
      game: "kingdom-dice",
      played,
      players,
      scores: players.map((_, seat) => (number * (seat + 7)) % 120),
    };
    await ask(members[0], `groups/${id}`, { enter_game: { id: randomUUID().replaceAll("-", ""), game } });
  }

  const times = [];
  while (times.length < READINGS) {
    const start = performance.now();
    /** @type {{tallies: {all_time: {games: number}}[]}} */
    const { tallies } = await ask(members[1], `groups/${id}`);
    times.push(performance.now() - start);
    const seats = tallies.reduce((sum, tally) => sum + tally.all_time.games, 0);
    if (seats !== GAMES * SEATS) throw new Error(`The standings count ${seats} seats.`);
  }
  return times.sort((a, b) => a - b);
}

console.log("| Standings of 5,000 games | Median | Slowest |\n|---|---|---|");
await onEachDatabase(async (name, server) => {
  const times = await timeStandings(server);
  console.log(`| ${name} | ${times[times.length / 2].toFixed(1)} ms | ${times[times.length - 1].toFixed(1)} ms |`);
});
