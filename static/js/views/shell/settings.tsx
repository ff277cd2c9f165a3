export function openSettings() {}
