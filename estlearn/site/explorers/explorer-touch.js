// @ts-check
// Lets a finger work a slider. A browser's own slider jumps as soon as it is touched, even by a
// swipe down the page, so on a touch screen explorer.css sends the events to its track instead.

/** @param {HTMLElement} slider */
// biome-ignore lint/correctness/noUnusedVariables: explorer-view.js uses it
function slideByTouch(slider) {
  // In pixels: how far a tap may wander, and the width of the slider's knob.
  const [SLOP, KNOB] = [8, 16];
  const input = /** @type {HTMLInputElement} */ (slider.querySelector("input"));
  const track = /** @type {HTMLElement} */ (input.parentElement);
  /** @type {PointerEvent | undefined} */
  let press;
  let isDragging = false;

  /** @param {number} position The input holds it within its own ends. */
  function moveTo(position) {
    const before = input.value;
    if (!input.disabled) input.value = `${position}`;
    if (input.value !== before) input.dispatchEvent(new Event("input"));
  }

  /** @param {PointerEvent} event */
  function follow({ clientX }) {
    const { left, width } = input.getBoundingClientRect();
    moveTo(Math.round(((clientX - left - KNOB / 2) / (width - KNOB)) * +input.max));
  }

  track.onpointerdown = (event) => {
    press = event.target === track && !event.button ? event : undefined;
    isDragging = false;
    if (press) track.setPointerCapture(event.pointerId);
  };
  track.onpointermove = (event) => {
    if (event.pointerId !== press?.pointerId) return;
    const across = Math.abs(event.clientX - press.clientX);
    const down = Math.abs(event.clientY - press.clientY);
    if (across > SLOP && across > down) isDragging = true;
    if (isDragging) follow(event);
    else if (down > SLOP) press = undefined;
  };
  track.onpointerup = (event) => {
    if (event.pointerId === press?.pointerId) follow(event);
    press = undefined;
  };
  // The browser has taken the gesture, to scroll or zoom.
  track.onpointercancel = () => {
    press = undefined;
  };
  for (const button of slider.querySelectorAll("button")) {
    button.onclick = () => moveTo(+input.value + +button.value);
  }
}
