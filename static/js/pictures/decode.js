// The browser decodes a picture, at the size that Python asks for.
import { LIMITS } from "../constants.js";
import { ask, Refusal } from "../solver/client.js";
import { el } from "../ui/dom.js";
import { pack } from "../ui/files.js";
import { checkSize } from "../ui/forms.js";

/** A loaded image knows its size, but is not decoded until it is drawn. */
function load(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = () =>
      reject(new Refusal(`"${file.name}" is damaged, or is no picture that this browser opens.`));
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** A canvas, and its pixels as a request carries them. `count` files were given together. */
export async function decode(file, count) {
  const { name } = file;
  checkSize(file.size, LIMITS.file, `"${name}"`, "bytes");
  const image = await load(file);
  const natural = { width: image.naturalWidth, height: image.naturalHeight };
  const [width, height] = await ask("pictures.size", { name, count, ...natural });
  const canvas = el("canvas", { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  const { content } = await pack(new File([pen.getImageData(0, 0, width, height).data], name));
  return { canvas, pixels: { width, height, content } };
}
