// Undo removes things too, perhaps out of sight, so it offers its own way back.
import { store } from "../../state/live.js";
import { toast } from "./notices.tsx";

export function undo() {
  if (store.undo()) toast("Undone.", { Redo: redo });
}

function redo() {
  if (store.redo() && store.canRedo()) toast("Redone. There is more.", { Redo: redo });
}

/** Ctrl+Z, and with Shift to redo. */
export function undoByKey(event: KeyboardEvent) {
  const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  if (!isUndo) return;
  event.preventDefault();
  (event.shiftKey ? redo : undo)();
}
