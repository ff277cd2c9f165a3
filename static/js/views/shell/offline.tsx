export const OfflineStatus = () => null;
