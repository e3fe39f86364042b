// Making and reading PDFs.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "@playwright/test";
import { COMMAND } from "./app.js";

const poppler = (program, options, pdf) => execFileSync(program, options, { input: pdf, maxBuffer: 1 << 26 });

/** Its page count, its paper's size in points, and its text by page and in all. */
export function readPdf(pdf) {
  const info = poppler("pdfinfo", ["-"], pdf).toString();
  const pages = Number(/Pages:\s+(\d+)/.exec(info)[1]);
  const size = /Page size:\s+(\S+) x (\S+)/.exec(info).slice(1).map(Math.round);
  const texts = poppler("pdftotext", ["-raw", "-", "-"], pdf).toString().split("\f").slice(0, pages);
  return { pdf, pages, size, texts, text: texts.join(" ").replace(/\s+/g, " ") };
}

/** The page as Chromium prints it, with backgrounds off. */
export const printed = async (page, format) => readPdf(await page.pdf({ format }));

/** What `pipsheet print` makes of a game's id or of a save. */
export function fromCommand(source, ...options) {
  const [output, isSave] = [test.info().outputPath("command.pdf"), typeof source !== "string"];
  const input = isSave ? JSON.stringify(source) : "";
  execFileSync(COMMAND, ["print", isSave ? "-" : source, "--output", output, ...options], { input, stdio: "pipe" });
  return readPdf(readFileSync(output));
}

/** Each page's characters, sorted, since every engine orders and spaces text in its own way. */
export const lettersOf = ({ texts }) => texts.map((text) => [...text.replace(/\s/g, "")].sort().join(""));

export const pngOf = (pdf, page, dotsPerInch) =>
  poppler("pdftoppm", ["-png", "-r", `${dotsPerInch}`, "-f", `${page}`, "-l", `${page}`, "-"], pdf);

export const listOf = (kind, pdf) =>
  poppler(kind === "fonts" ? "pdffonts" : "pdfimages", kind === "fonts" ? ["-"] : ["-list", "-"], pdf)
    .toString()
    .trim()
    .split("\n")
    .slice(2);
