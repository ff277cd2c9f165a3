import { store } from "../../state/live.js";
import { rescued } from "../ui/reload.ts";

export const openStorage = () => store.open(rescued);
