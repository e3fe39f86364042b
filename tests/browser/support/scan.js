import decodeQR from "qr/decode.js";

/** The screen, or the part of it in `clip`, with four bytes for each pixel. */
export async function pixelsOf(page, clip) {
  const picture = await page.screenshot({ clip });
  return page.evaluate(async (base64) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const { width, height } = bitmap;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(bitmap, 0, 0);
    return { width, height, data: canvas.getImageData(0, 0, width, height).data };
  }, picture.toString("base64"));
}

/** Reads a QR code from a picture of the screen, as a camera would. */
export const scan = async (page) => decodeQR(await pixelsOf(page));
