// What a finger means: one press for a double tap, and the nearest piece where pieces are close.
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

function nearestTarget(picture, { clientX, clientY }) {
  const REACH = 30; // Pixels beyond a piece's rim.
  let nearest, least = REACH;
  for (const target of picture.querySelectorAll(".gl-target")) {
    const { x, y, width, height } = target.getBoundingClientRect();
    const distance = Math.hypot(clientX - x - width / 2, clientY - y - height / 2);
    const gap = distance - target.dataset.radius * target.parentElement.clientWidth;
    if (gap < least) [nearest, least] = [target, gap];
  }
  return nearest;
}
