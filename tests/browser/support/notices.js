// Notices in a browser that can reach no push service: it is given a subscription, and handed each push.
import { expect } from "@playwright/test";

/** Runs in the page. The permission is the player's to give, and the subscription the push service's. */
function grantWhenAsked(subscription) {
  Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
  Notification.requestPermission = async () => (localStorage.permission = "granted");
  PushManager.prototype.subscribe = async () => subscription;
}

export async function giveInbox(phone, { subscription }) {
  await phone.context().addInitScript(grantWhenAsked, subscription);
  await phone.evaluate(grantWhenAsked, subscription);
}

/** Runs in the service worker. It gives what is shown for a push, and where a tap on that leads. */
async function showAndTap(message) {
  const fire = (event) => new Promise((waitUntil) => dispatchEvent(Object.assign(event, { waitUntil })));
  let notification, opened;
  self.registration.showNotification = async (title, options) => (notification = { title, ...options });
  self.clients.openWindow = async (address) => (opened = address);
  await fire(new self.PushEvent("push", { data: JSON.stringify(message) }));
  await fire(Object.assign(new Event("notificationclick"), { notification: { ...notification, close() {} } }));
  return { ...notification, opened };
}

export async function tapNotice(context, message) {
  await expect.poll(() => context.serviceWorkers()).toHaveLength(1);
  return context.serviceWorkers()[0].evaluate(showAndTap, message);
}
