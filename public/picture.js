// Turns a printed page into a standalone SVG or a PNG, by redrawing what the browser has laid out as shapes and text.

/**
 * @typedef {{ x: number, y: number, width: number, height: number }} Box
 * @typedef {{ z: number, markup: string }} Layer Something positioned, which is painted after what is in the flow.
 * @typedef {{ origin: DOMRect, definitions: string[], ruler: CanvasRenderingContext2D }} Drawing
 */

const FONTS = [
  { family: "Asap", weight: "400", path: "fonts/asap-regular.woff2" },
  { family: "Asap", weight: "600 700", path: "fonts/asap-bold.woff2" },
  { family: "Grenze", weight: "700", path: "fonts/grenze-bold.woff2" },
  { family: "Shantell Sans", weight: "700", path: "fonts/shantell-sans-bold.woff2" },
];
const SIDES = ["top", "right", "bottom", "left"];
const CORNERS = ["top-left", "top-right", "bottom-right", "bottom-left"];
const ICON_PAINT = ["color", "fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"];
const SHEET_PAINT = [...ICON_PAINT, "fill-opacity", "stroke-opacity"];
const SHEET_TYPE = ["fill", "font-family", "font-weight"];
const PNG_SCALE = 2.5;
/** Phones refuse a canvas with more pixels than this. */
const MOST_PIXELS = 16_000_000;
/** Safari reads the blob some time after the click. */
const BLOB_LIFETIME = 60_000;
const NOT_IN_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const HIDE_ORIGINALS =
  '[data-stand-in="before"]::before, [data-stand-in="after"]::after { content: none !important }' +
  ".being-pictured, .being-pictured * { animation: none !important; transition: none !important }";

/**
 * Shares the page as a picture where the system can, and downloads it otherwise.
 * @param {HTMLElement} paper
 * @param {string} fileName Its ending chooses between PNG and SVG.
 */
export async function savePicture(paper, fileName) {
  const [fonts] = await Promise.all([embeddedFonts(), document.fonts.ready]);
  const { svg, width, height } = drawPaper(paper, fonts);
  const blob = fileName.endsWith(".png")
    ? await rasterize(svg, width, height)
    : new Blob([svg], { type: "image/svg+xml" });
  const files = [new File([blob], fileName, { type: blob.type })];
  if (navigator.canShare?.({ files })) {
    try {
      return await navigator.share({ files });
    } catch (error) {
      // Closing the share sheet is an answer. After any other failure the user still wants the picture.
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: fileName });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), BLOB_LIFETIME);
}

async function embeddedFonts() {
  const faces = FONTS.map(async ({ family, weight, path }) => {
    const response = await fetch(new URL(path, import.meta.url));
    if (!response.ok) throw new Error(`${path} could not be fetched`);
    const bytes = Array.from(new Uint8Array(await response.arrayBuffer()), (byte) => String.fromCharCode(byte));
    return `@font-face{font-family:"${family}";font-weight:${weight};src:url(data:font/woff2;base64,${btoa(bytes.join(""))})}`;
  });
  return (await Promise.all(faces)).join("");
}

/** @param {string} svg @param {number} width @param {number} height @returns {Promise<Blob>} */
async function rasterize(svg, width, height) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(PNG_SCALE, Math.sqrt(MOST_PIXELS / (width * height)));
  const context = newCanvas(Math.floor(width * scale), Math.floor(height * scale));
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return new Promise((resolve, reject) =>
    context.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The canvas gave no picture")))),
  );
}

/** @param {number} width @param {number} height */
function newCanvas(width, height) {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!context) throw new Error("There is no canvas");
  return context;
}

/**
 * Measures a copy, which is at full size even on a phone and can be altered freely. It is gone before the next frame.
 * @param {HTMLElement} paper @param {string} fonts
 */
function drawPaper(paper, fonts) {
  const copy = /** @type {HTMLElement} */ (paper.cloneNode(true));
  const rules = Object.assign(document.createElement("style"), { textContent: HIDE_ORIGINALS });
  copy.classList.add("being-pictured");
  copy.style.cssText = "zoom: 1; position: fixed; top: 0; left: 0; margin: 0";
  paper.after(copy, rules);
  try {
    /** @type {Drawing} */
    const drawing = { origin: copy.getBoundingClientRect(), definitions: [], ruler: newCanvas(1, 1) };
    const shapes = drawStack(copy, drawing);
    const [width, height] = [Math.floor(drawing.origin.width), Math.floor(drawing.origin.height)];
    const definitions = tag("defs", {}, tag("style", {}, fonts) + drawing.definitions.join(""));
    const root = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}` };
    return { svg: tag("svg", root, tag("title", {}, escaped(document.title)) + definitions + shapes), width, height };
  } finally {
    copy.remove();
    rules.remove();
  }
}

// The order of painting

/**
 * An element that is painted as one piece, with its positioned descendants in the order of their z-index.
 * @param {HTMLElement} element @param {Drawing} drawing
 */
function drawStack(element, drawing) {
  const { opacity } = getComputedStyle(element);
  const transform = takeTransform(element, drawing);
  /** @type {Layer[]} */
  const layers = [];
  const flow = drawElement(element, layers, drawing);
  const markup = flow + layers.sort((a, b) => a.z - b.z).reduce((all, layer) => all + layer.markup, "");
  return transform || opacity !== "1" ? tag("g", { transform, opacity }, markup) : markup;
}

/**
 * Returns what is painted in the flow, and adds the rest to `layers`.
 * @param {HTMLElement} element @param {Layer[]} layers @param {Drawing} drawing @returns {string}
 */
function place(element, layers, drawing) {
  const style = getComputedStyle(element);
  // The only clip path on a sheet is the one that keeps text for screen readers out of sight.
  if (style.display === "none" || style.visibility !== "visible" || style.clipPath !== "none") return "";
  const isStack = style.zIndex !== "auto" || style.opacity !== "1" || isTransformed(style);
  if (!isStack && style.position === "static") return drawElement(element, layers, drawing);
  const layer = { z: Number(style.zIndex) || 0, markup: "" };
  layers.push(layer);
  layer.markup = isStack ? drawStack(element, drawing) : drawElement(element, layers, drawing);
  return "";
}

/** @param {HTMLElement} element @param {Layer[]} layers @param {Drawing} drawing */
function drawElement(element, layers, drawing) {
  const [style, box] = [getComputedStyle(element), boxOf(element, drawing)];
  const frame = drawBackground(box, style) + drawBorders(box, style);
  if (element.matches("svg.drawing")) return drawSheet(element, box);
  if (element instanceof SVGElement) return frame + drawIcon(element, box, style);

  const firstLayer = layers.length;
  let content = drawGenerated(element, "marker", layers, drawing) + drawGenerated(element, "before", layers, drawing);
  for (const child of Array.from(element.childNodes)) {
    if (child instanceof Text) content += drawText(child, element, drawing);
    else if (child instanceof Element) content += place(/** @type {HTMLElement} */ (child), layers, drawing);
  }
  content += drawGenerated(element, "after", layers, drawing);
  if (style.overflowX === "visible" || style.display === "inline") return frame + content;

  const id = `clip-${drawing.definitions.length}`;
  drawing.definitions.push(tag("clipPath", { id }, tag("path", { d: outline(box, style, [0, 0, 0, 0]).whole })));
  const clip = (/** @type {string} */ markup) => markup && tag("g", { "clip-path": `url(#${id})` }, markup);
  for (const layer of layers.slice(firstLayer)) layer.markup = clip(layer.markup);
  return drawBackground(box, style) + clip(content) + drawBorders(box, style);
}

/**
 * A pseudo-element cannot be measured, so a real element takes its place for a moment.
 * @param {HTMLElement} element @param {"marker" | "before" | "after"} kind @param {Layer[]} layers @param {Drawing} drawing
 */
function drawGenerated(element, kind, layers, drawing) {
  const text = generatedText(element, kind);
  if (text === undefined) return "";
  const standIn = Object.assign(document.createElement("span"), { textContent: text });
  const style = getComputedStyle(element, `::${kind}`);
  for (const name of Array.from(style)) standIn.style.setProperty(name, style.getPropertyValue(name));
  standIn.style.content = "normal";
  element.dataset.standIn = kind;
  if (kind === "marker") element.style.listStyleType = "none";
  element[kind === "after" ? "append" : "prepend"](standIn);
  const markup = place(standIn, layers, drawing);
  standIn.remove();
  delete element.dataset.standIn;
  if (kind === "marker") element.style.listStyleType = "decimal";
  return markup;
}

/** @param {HTMLElement} element @param {string} kind */
function generatedText(element, kind) {
  if (kind !== "marker") return /^"(.*)"$/.exec(getComputedStyle(element, `::${kind}`).content)?.[1];
  const { display, listStyleType } = getComputedStyle(element);
  if (display !== "list-item" || listStyleType !== "decimal") return undefined;
  return `${Array.from(element.parentElement?.children ?? []).indexOf(element) + 1}. `;
}

/** @param {CSSStyleDeclaration} style */
function isTransformed({ translate, rotate, scale, transform }) {
  return [translate, rotate, scale, transform].some((value) => value && value !== "none");
}

/**
 * Straightens an element so that it can be measured, and returns the SVG transform that puts it back.
 * @param {HTMLElement} element @param {Drawing} drawing
 */
function takeTransform(element, drawing) {
  const style = getComputedStyle(element);
  if (!isTransformed(style)) return "";
  const { translate, rotate, scale, transform, transformOrigin } = style;
  // A transform that does nothing still anchors the positioned descendants.
  Object.assign(element.style, { translate: "none", rotate: "none", scale: "none", transform: "scale(1)" });
  const box = boxOf(element, drawing);
  const [[left, top], [across, down]] = [lengths(transformOrigin, box), lengths(`${translate} 0`, box)];
  const [x, y] = [box.x + left, box.y + top];
  return new DOMMatrix()
    .translate(x + across, y + down)
    .rotate(parseFloat(rotate) || 0)
    .scale(...(scale === "none" ? [1] : scale.split(" ").map(Number)))
    .multiply(new DOMMatrix(transform))
    .translate(-x, -y)
    .toString();
}

// Shapes

/** @param {Box} box @param {CSSStyleDeclaration} style */
function drawBackground(box, style) {
  if (isClear(style.backgroundColor) || !box.width) return "";
  return tag("path", { d: outline(box, style, [0, 0, 0, 0]).whole, fill: style.backgroundColor });
}

/** @param {Box} box @param {CSSStyleDeclaration} style */
function drawBorders(box, style) {
  const borders = SIDES.map((side) => ({
    width: parseFloat(style.getPropertyValue(`border-${side}-width`)) || 0,
    kind: style.getPropertyValue(`border-${side}-style`),
    color: style.getPropertyValue(`border-${side}-color`),
  }));
  const isEven = new Set(borders.map((border) => JSON.stringify(border))).size === 1;
  // Neighbouring cells of a collapsed table share one line, which runs along their common edge.
  const isShared = style.borderCollapse === "collapse" && style.display.startsWith("table");
  const drawSide = (/** @type {typeof borders[0]} */ { width, kind, color }, /** @type {number} */ side) => {
    if (!width || isClear(color)) return "";
    const stroke = (/** @type {number} */ depth, /** @type {number} */ thickness) => {
      const insets = borders.map((border) => (isShared ? 0 : border.width * depth));
      const { whole, sides } = outline(box, style, insets);
      return tag("path", {
        d: isEven ? whole : sides[side],
        fill: "none",
        stroke: color,
        "stroke-width": thickness,
        "stroke-dasharray": { dotted: `${width} ${width}`, dashed: `${3 * width} ${2 * width}` }[kind],
      });
    };
    return kind === "double" ? stroke(1 / 6, width / 3) + stroke(5 / 6, width / 3) : stroke(1 / 2, width);
  };
  return (isEven ? borders.slice(0, 1) : borders).map(drawSide).join("");
}

/**
 * A box's rounded outline, moved in by an inset on each side: as one path, and as a path for each side.
 * @param {Box} box @param {CSSStyleDeclaration} style @param {number[]} insets
 */
function outline(box, style, [top, right, bottom, left]) {
  const given = CORNERS.map((corner) => lengths(style.getPropertyValue(`border-${corner}-radius`), box));
  // CSS shrinks all the radii alike until no two overlap.
  const room = given.map((radii, side) => {
    const needed = radii[side % 2] + given[(side + 1) % 4][side % 2];
    return needed ? (side % 2 ? box.height : box.width) / needed : 1;
  });
  const fit = Math.min(1, ...room);
  const [west, north, east, south] = [
    box.x + left,
    box.y + top,
    box.x + box.width - right,
    box.y + box.height - bottom,
  ];
  const corners = [
    [west, north, 1, 1, left, top],
    [east, north, -1, 1, right, top],
    [east, south, -1, -1, right, bottom],
    [west, south, 1, -1, left, bottom],
  ].map(([x, y, inwardX, inwardY, insetX, insetY], index) => {
    const [rx, ry] = [Math.max(0, given[index][0] * fit - insetX), Math.max(0, given[index][1] * fit - insetY)];
    const ends = [point(x, y + inwardY * ry), point(x + inwardX * rx, y)];
    const [start, end] = index % 2 ? ends.reverse() : ends;
    return { start, end, arc: rx && ry ? `A${point(rx, ry)} 0 0 1 ${end}` : `L${end}` };
  });
  // A corner between two drawn sides belongs to the one that it starts, so that dots are not drawn twice.
  const sides = corners.map(({ start, arc }, side) => {
    const [next, isNextDrawn] = [corners[(side + 1) % 4], [right, bottom, left, top][side] > 0];
    return `M${start}${arc}L${next.start}${isNextDrawn ? "" : next.arc}`;
  });
  return { whole: `M${corners.map(({ start, arc }) => start + arc).join("L")}Z`, sides };
}

/**
 * Copies the symbol's shapes in, since not every viewer follows `<use>`.
 * @param {Element} icon @param {Box} box @param {CSSStyleDeclaration} style
 */
function drawIcon(icon, box, style) {
  const symbol = document.getElementById(icon.querySelector("use")?.getAttribute("href")?.slice(1) ?? "");
  if (!symbol || !box.width || !box.height) return "";
  const paint = Object.fromEntries(ICON_PAINT.map((name) => [name, plainColor(style.getPropertyValue(name))]));
  const padding = (/** @type {string} */ side) => parseFloat(style.getPropertyValue(`padding-${side}`)) || 0;
  const [top, right, bottom, left] = SIDES.map(padding);
  const inner = { x: box.x + left, y: box.y + top, width: box.width - left - right, height: box.height - top - bottom };
  return tag("svg", { ...inner, viewBox: symbol.getAttribute("viewBox") ?? "", ...paint }, symbol.innerHTML);
}

/**
 * A sheet is SVG already, but takes its colours, fonts and icons from the page.
 * @param {Element} sheet @param {Box} box
 */
function drawSheet(sheet, box) {
  const drawItem = (/** @type {Element} */ item) => {
    const style = getComputedStyle(item);
    const inherited = item.tagName === "text" ? SHEET_TYPE : SHEET_PAINT;
    const { href, ...attributes } = Object.fromEntries([
      ...Array.from(item.attributes, ({ name, value }) => [name, value]),
      ...inherited.map((name) => [name, style.getPropertyValue(name)]),
    ]);
    const symbol = href && document.getElementById(href.slice(1));
    if (symbol) return tag("svg", { ...attributes, viewBox: symbol.getAttribute("viewBox") }, symbol.innerHTML);
    return tag(item.tagName, attributes, escaped(item.textContent ?? ""));
  };
  const frame = { ...box, viewBox: sheet.getAttribute("viewBox") ?? "", style: "font-variant-numeric:lining-nums" };
  return tag("svg", frame, Array.from(sheet.children, drawItem).join(""));
}

// Text

/** @param {Text} node @param {HTMLElement} parent @param {Drawing} drawing */
function drawText(node, parent, drawing) {
  if (!node.data.trim()) return "";
  const style = getComputedStyle(parent);
  drawing.ruler.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = drawing.ruler.measureText("x");
  const drawLine = (/** @type {ReturnType<typeof linesOf>[0]} */ { text, left, right, top, height }) =>
    tag(
      "text",
      {
        x: (style.direction === "rtl" ? right : left) - drawing.origin.x,
        y: top - drawing.origin.y + (height + ascent - descent) / 2,
        // A viewer with other fonts squeezes the line into the same room.
        textLength: right - left,
        lengthAdjust: "spacingAndGlyphs",
        direction: style.direction === "rtl" ? "rtl" : "",
        fill: style.color,
        "font-family": style.fontFamily,
        "font-size": style.fontSize,
        "font-style": style.fontStyle === "normal" ? "" : style.fontStyle,
        "font-weight": style.fontWeight,
        "text-decoration": style.textDecorationLine === "none" ? "" : style.textDecorationLine,
        style: style.fontVariantNumeric === "normal" ? "" : `font-variant-numeric:${style.fontVariantNumeric}`,
      },
      escaped(style.textTransform === "uppercase" ? text.toUpperCase() : text),
    );
  return linesOf(node, ellipsisEdge(parent), drawing.ruler.measureText("…").width).map(drawLine).join("");
}

/** Where text that overflows gives way to an ellipsis. @param {HTMLElement} parent */
function ellipsisEdge(parent) {
  const block = getComputedStyle(parent).display === "inline" ? (parent.parentElement ?? parent) : parent;
  const isCut = getComputedStyle(block).textOverflow === "ellipsis" && block.scrollWidth > block.clientWidth;
  return isCut ? block.getBoundingClientRect().right : Infinity;
}

/** The lines that a text was wrapped into. @param {Text} node @param {number} edge @param {number} ellipsisWidth */
function linesOf(node, edge, ellipsisWidth) {
  const range = new Range();
  /** @type {{ text: string, left: number, right: number, top: number, height: number }[]} */
  const lines = [];
  let isCut = false;
  for (const { 0: letters, 1: space, 2: letter, index = 0 } of node.data.matchAll(/(\s*)(\S)/gu)) {
    range.setStart(node, index + space.length);
    range.setEnd(node, index + letters.length);
    const { left, right, top, height } = Array.from(range.getClientRects()).at(-1) ?? new DOMRect();
    if (!height) continue;
    if (right > edge - ellipsisWidth) {
      isCut = true;
      continue;
    }
    const line = lines.at(-1);
    if (line && Math.abs(line.top - top) < height / 2) {
      line.text += (space && " ") + letter;
      [line.left, line.right] = [Math.min(line.left, left), Math.max(line.right, right)];
    } else {
      lines.push({ text: letter, left, right, top, height });
    }
  }
  const last = lines.at(-1);
  if (isCut && last) Object.assign(last, { text: `${last.text}…`, right: last.right + ellipsisWidth });
  return lines;
}

// Measures and markup

/** @param {Element} element @param {Drawing} drawing @returns {Box} */
function boxOf(element, { origin }) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x - origin.x, y: y - origin.y, width, height };
}

/** One or two CSS lengths or percentages, as pixels across and down. @param {string} value @param {Box} box */
function lengths(value, { width, height }) {
  const [across, down = across] = value.split(" ");
  const pixels = (/** @type {string} */ length, /** @type {number} */ whole) =>
    (parseFloat(length) || 0) * (length.endsWith("%") ? whole / 100 : 1);
  return [pixels(across, width), pixels(down, height)];
}

/** @param {string} color */
function isClear(color) {
  return /^rgba\(.*, 0\)$/.test(color);
}

/** A mixed colour computes to `color(srgb …)`, which only browsers read. @param {string} value */
function plainColor(value) {
  const channels = /^color\(srgb (\S+) (\S+) (\S+)\)$/.exec(value)?.slice(1);
  return channels ? `rgb(${channels.map((channel) => Math.round(Number(channel) * 255))})` : value;
}

/** @param {number} number */
function rounded(number) {
  return Math.round(number * 100) / 100;
}

/** @param {number} x @param {number} y */
function point(x, y) {
  return `${rounded(x)} ${rounded(y)}`;
}

/** @param {string} text */
function escaped(text) {
  return text.replace(NOT_IN_XML, "\ufffd").replace(/[<>&"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/**
 * An XML element, without its empty attributes. `content` is markup.
 * @param {string} name @param {Record<string, string | number | undefined>} attributes
 */
function tag(name, attributes, content = "") {
  const written = Object.entries(attributes).map(([key, value = ""]) =>
    value === "" ? "" : ` ${key}="${typeof value === "number" ? rounded(value) : escaped(value)}"`,
  );
  return `<${name}${written.join("")}>${content}</${name}>`;
}
