// Motion, sound and vibration. public/preferences.js fetches it when it is first called, and play never waits for it.
export { move } from "./motions.js";
export { countUp } from "./results.js";
export { sound } from "./sounds.js";
