export function startShell(_solverSettled: Promise<unknown>) {}
