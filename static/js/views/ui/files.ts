// Files in and out of the page.
import { LIMITS } from "../../constants.js";
import { Refusal } from "../../solver/client.js";
import { checkSize } from "./forms.tsx";

export function download(name: string, content: object) {
  const blob = new Blob([JSON.stringify(content)], { type: "application/json" });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** As base64, since Python turns the bytes into text. */
export function pack(file: File) {
  checkSize(file.size, LIMITS.file, `"${file.name}"`, "bytes");
  return new Promise<{ name: string; content: string }>((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = () => reject(new Refusal(`"${file.name}" couldn't be read.`));
    reader.onload = () =>
      resolve({ name: file.name, content: String(reader.result).split("base64,")[1] ?? "" });
    reader.readAsDataURL(file);
  });
}

/** The `onChange` of a file input. It is emptied, so that the same file can be chosen again. */
export const withFiles = (handle: (files: File[]) => void) => (event: Event) => {
  const input = event.target as HTMLInputElement;
  const files = [...(input.files ?? [])];
  input.value = "";
  if (files.length > 0) handle(files);
};
