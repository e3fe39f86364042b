import decodeQR from "qr/decode.js";

/** Reads a QR code from a picture of the screen, as a camera would. */
export async function scan(page) {
  const picture = await page.screenshot();
  const { data, ...size } = await page.evaluate(async (base64) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const { width, height } = bitmap;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(bitmap, 0, 0);
    return { width, height, data: canvas.getImageData(0, 0, width, height).data };
  }, picture.toString("base64"));
  return decodeQR({ ...size, data });
}
