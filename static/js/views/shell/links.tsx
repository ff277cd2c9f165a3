export const SharedStrip = () => null;
export function openShare() {}
