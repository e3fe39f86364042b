// A push service on loopback, and the browsers behind it: it checks each signature and decrypts each message.
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

const fromBase64 = (text) => Buffer.from(text, "base64url");

/** RFC 8292. It gives the token's claims, and the key that signed it. */
function checkSignature(authorization) {
  const [, signed, signature, key] = /^vapid t=(\S+)\.([\w-]+), k=(\S+)$/.exec(authorization);
  const [x, y] = [1, 33].map((start) => fromBase64(key).toString("base64url", start, start + 32));
  const signer = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  if (!verify("sha256", Buffer.from(signed), { key: signer, dsaEncoding: "ieee-p1363" }, fromBase64(signature)))
    throw new Error("The signature is wrong.");
  return { key, claims: JSON.parse(fromBase64(signed.split(".")[1])) };
}

/** RFC 8291, for a message of one record. */
function decrypt(body, { ecdh, auth }) {
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), ecdh.getPublicKey(), sender]);
  const secret = hkdfSync("sha256", ecdh.computeSecret(sender), auth, info, 32);
  const derive = (name, length) => Buffer.from(hkdfSync("sha256", secret, salt, `Content-Encoding: ${name}\0`, length));
  const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12));
  const padded = Buffer.concat([
    cipher.setAuthTag(sealed.subarray(-16)).update(sealed.subarray(0, -16)),
    cipher.final(),
  ]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)));
}

export async function startPushService() {
  const [inboxes, paths] = [new Map(), []];
  const listener = createServer(async (request, response) => {
    paths.push(request.url);
    const inbox = inboxes.get(request.url);
    if (!inbox) return response.writeHead(404).end();
    const message = decrypt(await buffer(request), inbox);
    inbox.pushes.push({ ...checkSignature(request.headers.authorization), headers: request.headers, message });
    const answer = inbox.answers.shift() ?? [201];
    inbox.isHanging = answer === "hang";
    if (inbox.isHanging) response.on("close", () => (inbox.isHanging = false));
    else response.writeHead(...answer).end();
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${listener.address().port}`;

  /** One browser's. Its first pushes get `answers`: each is a status with any headers, or "hang". */
  const newInbox = (...answers) => {
    const [ecdh, auth, path] = [createECDH("prime256v1"), randomBytes(16), `/${inboxes.size}`];
    const keys = { p256dh: ecdh.generateKeys("base64url"), auth: auth.toString("base64url") };
    const inbox = { ecdh, auth, answers, pushes: [], subscription: { endpoint: url + path, keys } };
    inboxes.set(path, inbox);
    return Object.assign(inbox, { bodies: () => inbox.pushes.map(({ message }) => message.body) });
  };
  return { url, paths, newInbox, stop: () => listener.close().closeAllConnections() };
}
