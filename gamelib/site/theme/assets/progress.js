// Solved exercises, kept on the device: { version: 1, solved: { lesson: [key, …] }, last: lesson }.
// What the reader erases moves to a second record of the same shape, from which it can be brought back.
(() => {
  const VERSION = 1, ERASED = "progress:efface";

  function read(key = "progress") {
    let saved;
    try { saved = JSON.parse(store.get(key)); } catch {}
    const lessons = Object.entries(saved?.solved ?? {}).filter(([, keys]) => Array.isArray(keys));
    return { version: saved?.version, solved: Object.fromEntries(lessons), last: saved?.last };
  }

  function change(key, edit) {
    const progress = read(key);
    if (progress.version > VERSION) return false; // A later release wrote it: leave it whole.
    edit(progress);
    return store.set(key, JSON.stringify({ ...progress, version: VERSION }));
  }

  const add = ({ solved }, lesson, keys = []) => (solved[lesson] = [...new Set([...(solved[lesson] ?? []), ...keys])]);

  function move(lessons, from, to) {
    const { solved } = read(from);
    if (change(to, (progress) => lessons.forEach((one) => add(progress, one, solved[one])))) {
      change(from, (progress) => lessons.forEach((one) => delete progress.solved[one]));
    }
  }

  const lesson = document.querySelector("[data-lesson-page]")?.dataset.lessonPage;
  const map = document.querySelector(".gl-map");
  const steps = [...(map?.children ?? [])];

  function moveButton(label, name, lessons, from = "progress", to = ERASED) {
    const onclick = () => {
      move(lessons, from, to);
      draw();
      document.querySelector(".gl-resume").focus();
    };
    return element("button", { className: "gl-reset", ariaLabel: name, onclick }, label);
  }

  function draw() {
    const { solved, last } = read();
    for (const panel of document.querySelectorAll(".gamelib-panel[data-key]")) {
      panel.classList.toggle("gl-solved", solved[lesson]?.includes(panel.dataset.key) ?? false);
    }
    if (!map) return;
    document.querySelectorAll(".gl-count, .gl-reset, .gl-resets").forEach((old) => old.remove());
    const unfinished = [];
    let begun = false;
    for (const step of steps) {
      const keys = step.dataset.keys.split(" ").filter(Boolean);
      const done = keys.filter((key) => solved[step.dataset.lesson]?.includes(key)).length;
      const title = step.firstChild.textContent;
      step.append(element("span", { className: "gl-count" }, `${done === keys.length ? "✓ " : ""}${done} sur ${keys.length}`));
      if (done) step.append(moveButton("Effacer", `Effacer : ${title}`, [step.dataset.lesson]));
      if (done < keys.length) unfinished.push(step);
      begun ||= done > 0;
    }
    const next = unfinished.find((step) => step.dataset.lesson === last && begun) ?? unfinished[0] ?? steps[0];
    const label = !begun ? "Commencer" : unfinished.length ? `Reprendre\xa0: ${next.firstChild.textContent}` : "Revoir le cours";
    Object.assign(document.querySelector(".gl-resume"), { href: next.firstChild.href, textContent: label });
    const lessons = steps.map((step) => step.dataset.lesson), erased = read(ERASED).solved;
    const buttons = element("div", { className: "gl-links gl-resets" });
    if (begun) buttons.append(moveButton("Tout effacer", "Tout effacer", lessons));
    if (lessons.some((one) => erased[one]?.some((key) => !solved[one]?.includes(key)))) {
      const label = "Retrouver ce qui a été effacé";
      buttons.append(moveButton(label, label, lessons, ERASED, "progress"));
    }
    map.after(buttons);
  }

  addEventListener("solved", ({ target }) => {
    if (!lesson) return;
    change("progress", (progress) => {
      add(progress, lesson, [target.dataset.key]);
      progress.last = lesson;
    });
    draw();
  });
  for (const sign of ["pageshow", "storage"]) addEventListener(sign, draw);
  draw();
})();
