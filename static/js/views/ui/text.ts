export const count = (number: number) => number.toLocaleString("en");

export const counted = (number: number, noun: string) =>
  `${count(number)} ${noun}${number === 1 ? "" : "s"}`;

export const upTo = (length: number) => Array.from({ length }, (_, index) => index);

/** The names of the classes whose conditions hold. */
export const classes = (...names: unknown[]) => names.filter(Boolean).join(" ");
