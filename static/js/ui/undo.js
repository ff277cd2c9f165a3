// Undo removes things too, perhaps out of sight, so it offers its own way back.
import { store } from "../state/live.js";
import { toast } from "./notices.js";

export function undo() {
  if (store.undo()) toast("Undone.", { Redo: redo });
}

export function redo() {
  if (store.redo() && store.canRedo()) toast("Redone. There is more.", { Redo: redo });
}
