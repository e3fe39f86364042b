// Reactions, pointing and plans.
import { call, kingdom, listen, seatedTable } from "./support/client.js";
import { DATABASES, expect, refusal, test } from "./support/members.js";

const SIGNALS = [
  [{ react: "cheer" }, 5],
  [{ point: { seat: 1, cell: "farm.3" } }, 10],
  [{ plan: { round: 0, moves: ["2 start 3"] } }, 30],
];

for (const databaseKind of DATABASES) {
  test.describe(databaseKind, () => {
    test.use({ databaseKind });

    test("signals reach friends, are limited, and leave no record", async ({ hosts }) => {
      const { code, keys, read } = await seatedTable(hosts.at(0), kingdom());
      const send = (body, key = keys[2]) => call(hosts.at(0), `tables/${code}/signals`, { key, body });
      const [before, unasked] = [await read(), await listen(hosts.at(1), code)];
      const stream = await listen(hosts.at(1), code, { query: "?signals=true" });
      await expect.poll(() => stream.beats.length).toBeGreaterThan(0);
      const signalsOf = ({ beats }) => beats.filter(({ signal }) => signal);

      for (const [signal, atOnce] of SIGNALS) {
        const answers = await Promise.all(Array.from({ length: 2 * atOnce }, () => send(signal)));
        expect(answers.filter(({ status }) => status === 200).length).toBeGreaterThanOrEqual(atOnce);
        expect(answers).toContainEqual(refusal(429, "too-fast"));
        await expect.poll(() => signalsOf(stream)).toContainEqual({ phone: 3, signal });
      }
      const late = await listen(hosts.at(1), code, { query: "?signals=true&once=true" });
      await expect.poll(() => signalsOf(late)).toEqual([{ phone: 3, signal: SIGNALS[2][0] }]);
      for (const text of [
        { react: "You cheat" },
        { point: { seat: 1, cell: "<b>" } },
        { plan: { round: 0, moves: ["1 start 3"] } },
      ])
        expect(await send(text, keys[3])).toEqual(refusal(400, "unreadable"));
      expect(await send(SIGNALS[0][0], keys[0])).toEqual(refusal(403, "forbidden"));
      expect([await read(), signalsOf(unasked)]).toEqual([before, []]);
    });
  });
}
