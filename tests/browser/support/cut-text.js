// Finding names that are cut or broken.

/** Runs in the page. It gives a line for each place where one of the names is shown in part, or on two lines. */
export function faultsOfNames(names) {
  const faults = [];
  const root = [...document.querySelectorAll(".ending, dialog[open]")].at(-1) ?? document.body;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { currentNode: text } = texts;
    const holder = text.parentElement;
    if (!holder.checkVisibility() || holder.closest(".news, .recent-log, .put-away, .captions, .warnings")) continue;
    const fault = (what) => faults.push(`"${text.data}" ${what} in ${holder.closest("[class]").getAttribute("class")}`);
    const start = /(\p{L}+)…/u.exec(text.data)?.[1];
    if (names.some((name) => name.startsWith(start))) fault("is shortened");
    for (const name of names.filter((each) => text.data.includes(each))) {
      const range = new Range();
      range.setStart(text, text.data.indexOf(name));
      range.setEnd(text, range.startOffset + name.length);
      const lines = [...range.getClientRects()];
      if (lines.some(({ top }) => top > lines[0].top + 4)) fault("is broken");
      const box = holder.getBoundingClientRect();
      const clips = getComputedStyle(holder).overflowX === "hidden" && box.width > 1;
      if (clips && range.getBoundingClientRect().right > box.right + 1) fault("is cut");
    }
  }
  return faults;
}
