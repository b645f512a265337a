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

  // An exercise is known by its game and its key, so it stays solved if it moves to another lesson.
  const gameOf = (lesson) => lesson.split("/")[0];
  const lessonsBeside = ({ solved }, lesson) => Object.keys(solved).filter((one) => gameOf(one) === gameOf(lesson));
  const isSolved = (progress, lesson, key) => lessonsBeside(progress, lesson).some((one) => progress.solved[one].includes(key));

  // `keys` are those to move; without them, all of the lesson's game.
  function move(lesson, keys, from, to) {
    const source = read(from), lessons = lessonsBeside(source, lesson);
    const moves = (key) => !keys || keys.includes(key);
    if (!change(to, (progress) => lessons.forEach((one) => add(progress, one, source.solved[one].filter(moves))))) return;
    change(from, ({ solved }) => {
      for (const one of lessons) if (!(solved[one] = solved[one]?.filter((key) => !moves(key)))?.length) delete solved[one];
    });
  }

  const lesson = document.querySelector("[data-lesson-page]")?.dataset.lessonPage;
  const steps = [...document.querySelectorAll(".gl-map > li")];

  function moveButton(label, name, lessons, keys, from = "progress", to = ERASED) {
    const onclick = (event) => {
      absorbSecondTap(event);
      move(lessons[0], keys, from, to);
      if (to === ERASED) places.forget(lessons);
      draw();
      document.querySelector(".gl-resume").focus();
    };
    return element("button", { className: "gl-reset gl-button gl-quiet", ariaLabel: name, onclick }, label);
  }

  function draw() {
    const progress = read(), { last } = progress;
    for (const panel of document.querySelectorAll(".gamelib-panel[data-key]")) {
      panel.classList.toggle("gl-solved", Boolean(lesson) && isSolved(progress, lesson, panel.dataset.key));
    }
    if (!steps.length) return;
    document.querySelectorAll(".gl-count, .gl-reset, .gl-resets").forEach((old) => old.remove());
    const unfinished = [];
    let begun = false;
    for (const step of steps) {
      const keys = step.dataset.keys.split(" ").filter(Boolean);
      const done = keys.filter((key) => isSolved(progress, step.dataset.lesson, key)).length;
      const title = step.firstChild.textContent;
      step.append(element("span", { className: `gl-count${done === keys.length ? " gl-tick" : ""}` }, `${done} sur ${keys.length}`));
      if (done) step.append(moveButton("Effacer", `Effacer : ${title}`, [step.dataset.lesson], keys));
      if (done < keys.length) unfinished.push(step);
      begun ||= done > 0;
    }
    // The lesson that was left half way, in this game; else the first that has something to solve.
    const saved = places.read(), latest = saved.last[gameOf(steps[0].dataset.lesson)] ?? last;
    const halfWay = (step) => {
      const { step: number, views } = places.of(step.dataset.lesson, saved);
      return number < step.dataset.steps && (number > 1 || Object.keys(views).length > 0);
    };
    const left = steps.find((step) => step.dataset.lesson === latest && (halfWay(step) || (begun && unfinished.includes(step))));
    const next = left ?? unfinished[0] ?? steps[0], keys = next.dataset.keys.split(" ");
    const unsolved = 1 + Math.max(0, keys.findIndex((key) => !isSolved(progress, next.dataset.lesson, key)));
    const number = left && halfWay(left) ? places.of(latest, saved).step : unsolved;
    begun ||= Boolean(left);
    const resumes = begun && (left || unfinished.length);
    Object.assign(document.querySelector(".gl-resume"), {
      href: next.firstChild.href + (resumes ? `#etape-${number}` : ""),
      textContent: resumes ? `Reprendre\xa0: ${next.firstChild.textContent}` : begun ? "Revoir le cours" : "Commencer",
    });
    const lessons = steps.map((step) => step.dataset.lesson), erased = read(ERASED);
    const buttons = element("div", { className: "gl-links gl-resets" });
    if (begun) buttons.append(moveButton("Tout effacer", "Tout effacer", lessons));
    if (lessonsBeside(erased, lessons[0]).some((one) => erased.solved[one].some((key) => !isSolved(progress, one, key)))) {
      const label = "Retrouver ce qui a été effacé";
      buttons.append(moveButton(label, label, lessons, null, ERASED, "progress"));
    }
    steps.at(-1).parentElement.after(buttons);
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
