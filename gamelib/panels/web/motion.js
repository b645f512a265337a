// Plays the poses and frames that Python wrote into a picture. It knows no game and no rule.
const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

function animatePoses(scope) {
  return [...scope.querySelectorAll("[data-motion]")].map((piece) => {
    const poses = piece.dataset.motion.split(";").map((pose) => pose.split(" ").map(Number));
    const duration = poses[poses.length - 1][0];
    const keyframes = [[0, ...poses[0].slice(1)], ...poses].map(([time, x, y, scale, opacity, angle, flip]) => ({
      offset: time / duration,
      transform: `translate(${x}px, ${y}px) scale(${scale * flip}, ${scale}) rotate(${angle}deg)`,
      opacity,
      easing: "ease-in-out",
    }));
    return piece.animate(keyframes, duration);
  });
}

// Shows each frame in turn, then moves the picture itself. Gives a function that skips to the end.
function playStage(stage, atTheEnd) {
  const STILL = 600; // Milliseconds, for a frame in which nothing moves.
  const picture = stage.querySelector(".gl-fit"), answer = stage.querySelector(".gl-answer");
  const frames = [...(picture?.querySelectorAll("template") ?? [])];
  let running = [], passing, over = false;

  function end(cut = false) {
    if (over) return;
    over = true;
    running.forEach((animation) => animation.finish());
    passing?.remove();
    stage.classList.remove("gl-playing", "gl-replies");
    if (!cut) atTheEnd();
  }

  async function play(scope, { caption, hold = 0, surprise }) {
    answer.dataset.caption = surprise === undefined ? caption : "";
    running = animatePoses(scope);
    await Promise.allSettled(running.map((animation) => animation.finished));
    answer.dataset.caption = caption;
    if (hold && !over) await new Promise((resolve) => setTimeout(resolve, Number(hold) + (running.length ? 0 : STILL)));
  }

  async function playAll() {
    stage.classList.add("gl-playing");
    stage.classList.toggle("gl-replies", frames.length > 0);
    for (const frame of frames) {
      passing = picture.appendChild(frame.content.firstElementChild.cloneNode(true));
      await play(passing, frame.dataset);
      passing.remove();
      if (over) return;
    }
    await play(picture, picture.dataset);
    end();
  }

  if (wantsMotion() && (frames.length || picture?.querySelector("[data-motion]"))) playAll();
  else end();
  return end;
}
