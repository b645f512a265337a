// What a finger or a key means: one press for a double tap, the place that was touched, the next piece.
const DOUBLE_TAP = 500; // Milliseconds.

// Covers the spot that was just pressed, whatever comes to be under it.
function absorbSecondTap({ detail, clientX, clientY }) {
  if (!detail) return; // No finger, and no mouse.
  const shield = document.body.appendChild(document.createElement("div"));
  shield.className = "gl-shield";
  shield.style.clipPath = `circle(30px at ${clientX}px ${clientY}px)`;
  let held = false;
  shield.onpointerdown = () => (held = true);
  shield.onpointerup = shield.onpointercancel = shield.onpointerleave = () => setTimeout(() => (held = false), 60);
  shield.onmousedown = (event) => event.preventDefault(); // The focus stays where it is.
  const lift = () => (held ? setTimeout(lift, 50) : shield.remove());
  setTimeout(lift, DOUBLE_TAP);
}

// What is under the finger: a piece, or else a place. Only a touch on bare ground goes to the nearest.
function touched(board, { target, clientX, clientY }) {
  const REACH = 18; // Pixels.
  let nearest = target.closest(".gl-area, [data-place]"), least = nearest ? 0 : REACH;
  for (const part of [...board.querySelectorAll(".gl-area"), ...board.querySelectorAll("[data-place]")]) {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const gap = Math.hypot(Math.max(left - clientX, 0, clientX - right), Math.max(top - clientY, 0, clientY - bottom));
    if (gap < least - 1) [nearest, least] = [part, gap];
  }
  return nearest?.querySelector("button") ?? nearest;
}

// Arrows go round the things to play. Gives the one that is next, if this key is an arrow.
function neighbour(buttons, { key, target }) {
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[key];
  return step && buttons[(buttons.indexOf(target) + step + buttons.length) % buttons.length];
}
