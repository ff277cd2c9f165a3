// The journal is loaded only when it is opened.
import { byId } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { reloadKeepingInput } from "../ui/reload.js";

function cannotLoad() {
  toast("The journal could not be loaded. Check your connection.", { Retry: reloadKeepingInput });
}

export function startJournal() {
  byId("open-journal").onclick = () =>
    import("./sheet.js").then(({ openJournal }) => openJournal(), cannotLoad);
}
