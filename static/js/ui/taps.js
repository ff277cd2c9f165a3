// The second tap of a double tap would land on whatever moved there, so it is dropped.
const SOON = 400; // ms
const NEAR = 24; // px
let last = null;

const isNear = (event) => Math.hypot(event.clientX - last.x, event.clientY - last.y) < NEAR;

function onClick(event) {
  // A key press also clicks, and so does a label on behalf of its control.
  if (event.detail === 0 || event.timeStamp === last?.time) return;
  const repeats = Boolean(event.target.closest?.("[data-repeat], textarea, input:not([type])"));
  if (last && event.timeStamp - last.time < SOON && isNear(event) && !(repeats && last.repeats)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  last = { x: event.clientX, y: event.clientY, time: event.timeStamp, repeats };
}

export function guardDoubleTaps() {
  addEventListener("click", onClick, true);
  addEventListener("pointermove", (event) => {
    if (last && !isNear(event)) last = null;
  });
  addEventListener("keydown", () => {
    last = null;
  });
}
