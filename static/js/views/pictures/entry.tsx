// The ways in for a screenshot: a button, a paste, a drop, and the phone's share sheet.
import { Picker, type PickerLook } from "./picker.tsx";
import { readScreenshots } from "./sheet.tsx";

/** `answersDate` is the day that a list of the Bee's answers is for, if the person has chosen one. */
export function ScreenshotButton({ answersDate, ...look }: PickerLook & { answersDate?: string }) {
  return <Picker {...look} onFiles={(files) => readScreenshots(files, answersDate)} />;
}

function onPaste(event: ClipboardEvent) {
  const files = [...(event.clipboardData?.files ?? [])];
  const pictures = files.filter(({ type }) => type.startsWith("image/"));
  // A spreadsheet's cells come as text and as a picture. A copied file comes with its name.
  const text = event.clipboardData?.getData("text").trim();
  if (!pictures[0] || (text && !text.includes(pictures[0].name))) return;
  event.preventDefault();
  readScreenshots(pictures);
}

function onDrag(event: DragEvent) {
  const isOverInput = event.target instanceof Element && event.target.closest("input[type=file]");
  if (isOverInput || !event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop") readScreenshots([...event.dataTransfer.files]);
}

/** The service worker holds what was shared: see sw-share.js. */
function collectShared() {
  history.replaceState(history.state, "", location.pathname + location.hash);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => readScreenshots(data);
  navigator.serviceWorker?.controller?.postMessage("shared", [port2]);
}

export function watchPictures() {
  document.addEventListener("paste", onPaste, { capture: true });
  document.addEventListener("dragover", onDrag);
  document.addEventListener("drop", onDrag);
  if (location.search === "?shared") collectShared();
}
