export function startJournal() {}
