// This browser's subscription to Web Push. public/offline.js fetches it when the app first asks.

/** Gives nothing where there are no notices, as over plain HTTP or in a private window. */
export async function permission() {
  const hasPush = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
  return hasPush ? Notification.permission : undefined;
}

export const askPermission = () => Notification.requestPermission();

/** @param {string} key the server's, in base64url */
export async function subscribe(key) {
  // On a first visit the worker may still be storing the app.
  const { pushManager } = await navigator.serviceWorker.ready;
  const wanted = { userVisibleOnly: true, applicationServerKey: key };
  // A subscription to another key, as a new database has, stands in the way.
  const subscription = await pushManager.subscribe(wanted).catch(async (error) => {
    if (error.name !== "InvalidStateError") throw error;
    await unsubscribe();
    return pushManager.subscribe(wanted);
  });
  return JSON.stringify(subscription);
}

export async function unsubscribe() {
  const registration = await navigator.serviceWorker?.getRegistration();
  await (await registration?.pushManager?.getSubscription())?.unsubscribe();
}
