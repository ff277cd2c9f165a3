// The browser decodes a picture, at the size that Python asks for.
import { LIMITS } from "../../constants.js";
import { ask, Refusal } from "../../solver/client.js";
import { pack } from "../ui/files.ts";
import { checkSize } from "../ui/forms.tsx";

const HEIC = /^.{4}ftyp(hei|hev|m[is]f1)/s;
const PROBE = [40, 120, 200];
const NOISE = 8; // some browsers shift each value a little, which does no harm
const BLOCKED =
  "This browser's privacy settings keep the page from reading pictures. " +
  "Allow this site to read canvas data, or type the game in.";

async function whyUnopened(file: File) {
  const head = new Uint8Array(await file.slice(0, 12).arrayBuffer());
  return HEIC.test(String.fromCharCode(...head))
    ? "is a HEIC picture, which this browser can't open. Save it as PNG or JPEG"
    : "is damaged, or isn't a picture that this browser can open";
}

/** A loaded image knows its size, but is not decoded until it is drawn. */
async function load(file: File) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  const loaded = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
  });
  URL.revokeObjectURL(image.src);
  if (!loaded) throw new Refusal(`"${file.name}" ${await whyUnopened(file)}.`);
  return image;
}

/** To prevent fingerprinting, some browsers give back white or noise, whatever was drawn. */
function withholdsPixels(pen: CanvasRenderingContext2D) {
  const { width, height } = pen.canvas;
  pen.fillStyle = `rgb(${PROBE})`;
  pen.fillRect(0, 0, width, height);
  try {
    const { data } = pen.getImageData(0, 0, width, 1);
    return PROBE.some((value, channel) => Math.abs((data[channel] ?? 0) - value) > NOISE);
  } catch {
    return true;
  }
}

/** A canvas, and its pixels as a request carries them. `count` files were added together. */
export async function decode(file: File, count: number) {
  const { name } = file;
  checkSize(file.size, LIMITS.file, `"${name}"`, "bytes");
  const image = await load(file);
  const natural = { width: image.naturalWidth, height: image.naturalHeight };
  const [width, height] = await ask("pictures.reading.size", { name, count, ...natural });
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen || withholdsPixels(pen)) throw new Refusal(BLOCKED);
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  const { content } = await pack(new File([pen.getImageData(0, 0, width, height).data], name));
  return { canvas, pixels: { width, height, rgba: content } };
}
