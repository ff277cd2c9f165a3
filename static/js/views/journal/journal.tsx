export function openJournal() {}
