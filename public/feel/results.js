// Counting the results up, and celebrating a win.
import { sound } from "./sounds.js";
import { flourish, STILL } from "./stage.js";

const MS_TO_A_PART = 320;
const CONFETTI = 36;

function throwConfetti() {
  for (let piece = 0; piece < CONFETTI; piece++) {
    const fall = `translate(${(Math.random() - 0.5) * 120}px, ${innerHeight + 40}px) rotate(${Math.random() * 900}deg)`;
    const timing = { duration: 1500 + Math.random() * 900, delay: Math.random() * 400, easing: "ease-in" };
    const box = new DOMRect(Math.random() * innerWidth, -20, 8, 13);
    flourish(`confetti pen-${(piece % 7) + 1}`, box, [{ transform: "none" }, { transform: fall }], timing);
  }
}

/** Adds up the results' table a part at a time. Its own text is whole throughout, for those who cannot wait or see. */
export function countUp() {
  const table = document.querySelector(".results");
  const rows = [...(table?.querySelectorAll("tbody tr") ?? [])].map((row) => [...row.querySelectorAll("td")]);
  const parts = (rows[0]?.length ?? 0) - 1;
  const ending = table?.closest(".ending");
  if (STILL.matches || !ending || parts < 1) return sound("win");
  const show = (/** @type {number} */ counted) => {
    for (const cells of rows) {
      cells.slice(0, parts).forEach((cell, part) => cell.classList.toggle("uncounted", part >= counted));
      const sum = cells.slice(0, counted).reduce((sum, cell) => sum + Number(cell.textContent), 0);
      if (counted <= parts) cells[parts].dataset.counted = String(sum);
      else delete cells[parts].dataset.counted;
    }
    ending.classList.toggle("counting", counted <= parts);
    if (counted > 0 && ending.isConnected) sound(counted <= parts ? "pencil" : "win");
    if (counted <= parts) setTimeout(() => show(counted + 1), MS_TO_A_PART);
    else if (ending.isConnected && ending.matches(".victory")) throwConfetti();
  };
  show(0);
}
