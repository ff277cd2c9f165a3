export const BeeScreen = () => <p>Bee</p>;
export function reviewBee() {}
