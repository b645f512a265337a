// The countdown of a block of play. It outlasts a reload, and a look at another screen.
const clock = (() => {
  const KEY = `gamelib:horloge:${document.title}`, MINUTE = 60000, GLANCE = 2000;
  // `left` is in milliseconds, as it stood at `since`; a paused clock has no `since`.
  let running = null, current = null;
  try { running = JSON.parse(sessionStorage.getItem(KEY)); } catch {}

  const left = () => running.left - (running.since ? Date.now() - running.since : 0);
  function set(changed) {
    running = changed;
    try { sessionStorage.setItem(KEY, JSON.stringify(running)); } catch {}
    draw();
  }

  function draw() {
    const face = document.querySelector(".gl-time");
    if (!face || !running) return;
    const seconds = Math.max(Math.ceil(left() / 1000), 0);
    face.textContent = seconds ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : "C’est l’heure\xa0!";
    face.classList.toggle("gl-over-time", !seconds);
    document.querySelector(".gl-clock i").style.width = `${Math.min(100, (100 * seconds) / (running.minutes * 60))}%`;
    document.querySelector('[data-clock="pause"]').textContent = running.since ? "Pause" : "Reprendre";
  }
  setInterval(draw, 250);

  addEventListener("click", ({ target }) => {
    const asked = target.closest("[data-clock]")?.dataset.clock;
    if (!asked) return;
    const now = Math.max(left(), 0), paused = asked === "pause" ? running.since : !running.since;
    set({ ...running, left: Math.max(now + (Number(asked) || 0) * MINUTE, 0), since: paused ? 0 : Date.now(), started: 0 });
  });

  return {
    // It starts afresh after a mere glance, after a minute on later screens, or from the first: a rehearsal leaves nothing.
    follow(screen, minutes) {
      if (running && screen !== current) {
        const leaving = current === running.screen, glanced = leaving && Date.now() - running.started < GLANCE;
        const overtaken = running.passed && Date.now() - running.passed > MINUTE;
        const passed = screen > running.screen ? running.passed || Date.now() : 0;
        set(glanced || overtaken || !screen ? null : { ...running, passed });
      }
      if (minutes && running?.screen !== screen) set({ screen, minutes, left: minutes * MINUTE, since: Date.now(), started: Date.now() });
      current = screen;
      draw();
    },
  };
})();
