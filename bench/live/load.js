// Two loads for any server. Each ends by itself.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * `play` sends the next command, and resolves once it has reached all four phones.
 * @typedef {{play: () => Promise<void>, isOver: () => boolean, close: () => void}} Table
 */

const OPENED_AT_ONCE = 20;
const TICKS_A_SECOND = 100;

/** @param {number} count @param {() => Promise<Table>} open */
export async function openTables(count, open) {
  const tables = [];
  while (tables.length < count) tables.push(...(await Promise.all(Array.from({ length: OPENED_AT_ONCE }, open))));
  return tables;
}

/**
 * Commands come on a fixed schedule, and each is timed from when it was due, so that a stall is counted in full.
 * @param {Table[]} tables @param {number} aSecond @param {number} seconds
 */
export async function steadily(tables, aSecond, seconds) {
  const [start, times, last] = [performance.now(), [], tables.map(() => Promise.resolve())];
  for (let count = 0; count < aSecond * seconds; count++) {
    const [due, table] = [start + (count * 1000) / aSecond, count % tables.length];
    while (performance.now() < due) await sleep(1);
    last[table] = last[table].then(tables[table].play).then(() => void times.push(performance.now() - due));
  }
  await Promise.all(last);
  return times.sort((a, b) => a - b);
}

/**
 * Every table plays as fast as it is answered, until the time is up or one game is over.
 * @param {Table[]} tables @param {number} seconds
 */
export async function flatOut(tables, seconds) {
  const start = performance.now();
  let [commands, isEnough] = [0, false];
  const keepPlaying = async (/** @type {Table} */ table) => {
    while (!(isEnough ||= table.isOver() || performance.now() > start + seconds * 1000))
      await table.play().then(() => commands++);
  };
  await Promise.all(tables.map(keepPlaying));
  return { commands, aSecond: (commands * 1000) / (performance.now() - start) };
}

/** What a process has used, on Linux. @param {number} pid */
export function usage(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13).map(Number);
  const peak = Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]);
  return { cpuSeconds: (user + system) / TICKS_A_SECOND, peakMegabytes: (peak * 1024) / 1e6 };
}
