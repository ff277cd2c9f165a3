import { passing } from "../ui/redraw.ts";

export const isEnteringReview = passing(false);
export function reviewWordle() {}
