// Solved exercises, kept on the device: { version: 1, solved: { lesson: [key, …] }, last: lesson }.
// What the reader erases moves to a second record of the same shape, from which it can be brought back.
store.ready.then(() => {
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
  // A key with a dash was once its first part alone.
  const isKey = (saved, key) => saved === key || saved === key.split("-")[0];
  const isSolved = (progress, lesson, key) => lessonsBeside(progress, lesson).some((one) => progress.solved[one].some((saved) => isKey(saved, key)));

  function move(lesson, from, to) {
    const source = read(from), lessons = lessonsBeside(source, lesson);
    if (!change(to, (progress) => lessons.forEach((one) => add(progress, one, source.solved[one])))) return;
    change(from, ({ solved }) => lessons.forEach((one) => delete solved[one]));
  }

  const lesson = document.querySelector("[data-lesson-page]")?.dataset.lessonPage;

  function moveButton(label, lessons, from, to) {
    const onclick = (event) => {
      absorbSecondTap(event);
      move(lessons[0], from, to);
      if (to === ERASED) places.forget([...lessons, places.review(lessons[0])]);
      draw();
      document.querySelector(".gl-resets button, .gl-path a").focus();
    };
    return element("button", { className: "gl-button gl-quiet", onclick }, label);
  }

  const unsolved = (progress, stop) => Object.keys(stop.steps).filter((key) => !isSolved(progress, stop.lesson, key));

  // The stop that was left half way; else the first that has something to solve.
  function whereToGoOn(course) {
    const progress = read(), saved = places.read(), latest = saved.last[gameOf(course[0].lesson)] ?? progress.last;
    const unfinished = course.filter((stop) => unsolved(progress, stop).length), { step, views } = places.of(latest, saved);
    const anySolved = course.some((stop) => unsolved(progress, stop).length < Object.keys(stop.steps).length);
    const open = unfinished.filter((stop) => stop.lesson === latest && (anySolved || step > 1 || Object.keys(views).length));
    const left = open.find((stop) => Object.values(stop.steps).includes(step)), next = left ?? open[open.length - 1] ?? unfinished[0];
    const begun = anySolved || open.length > 0;
    if (!next) return { begun };
    const key = left ? Object.keys(left.steps).find((one) => left.steps[one] === step) : unsolved(progress, next)[0];
    const anchor = begun ? `#${places.of(next.lesson, saved).views[key] ? "etape" : "avant"}-${next.steps[key]}` : "";
    return { begun, next, href: new URL(`${next.lesson}/index.html${anchor}`, ROOT) };
  }

  function drawPath(course) {
    const progress = read(), erased = read(ERASED), lessons = course.map((stop) => stop.lesson), { begun, next, href } = whereToGoOn(course);
    document.querySelectorAll(".gl-path > li").forEach((line, number) => {
      const stop = course[number], all = Object.keys(stop.steps).length, done = all - unsolved(progress, stop).length;
      const count = line.querySelector(".gl-count");
      line.className = stop === next ? "gl-next" : all && done === all ? "gl-done" : "";
      count.textContent = !done ? count.dataset.length : done === all ? "Terminé" : `${done} sur ${all}`;
      line.querySelector("a").href = stop === next ? href : new URL(`${stop.lesson}/index.html${stop.anchor}`, ROOT);
      line.querySelector(".gl-resume").textContent = begun ? "Reprendre" : "Commencer";
    });
    document.querySelector(".gl-graduate").hidden = Boolean(next) || !begun;
    const lost = lessonsBeside(erased, lessons[0]).some((one) => erased.solved[one].some((key) => !isSolved(progress, one, key)));
    document.querySelector(".gl-resets").replaceChildren(
      ...(begun ? [moveButton("Effacer la progression", lessons, "progress", ERASED)] : []),
      ...(lost ? [moveButton("Retrouver ce qui a été effacé", lessons, ERASED, "progress")] : []),
    );
  }

  function drawShelf(games) {
    const begun = games.map((game) => ({ game: game.querySelector("b").textContent, ...whereToGoOn(courseOf(game)) })).filter((one) => one.begun && one.next);
    const links = begun.map(({ game, next, href }) => element("a", { className: "gl-main", href }, `Reprendre ${game}\xa0: ${next.title}`));
    document.querySelector(".gl-begun")?.replaceChildren(...links);
  }

  const courseOf = (holder) => JSON.parse(holder.dataset.course);

  function draw() {
    const progress = read(), map = document.querySelector(".gl-course");
    for (const panel of document.querySelectorAll(".gamelib-panel[data-key]")) {
      panel.classList.toggle("gl-solved", Boolean(lesson) && isSolved(progress, lesson, panel.dataset.key));
    }
    if (map) drawPath(courseOf(map));
    drawShelf([...document.querySelectorAll(".gl-cards [data-course]")]);
  }

  addEventListener("solved", ({ target }) => {
    if (!lesson) return;
    change("progress", (progress) => {
      add(progress, lesson, [target.dataset.key]);
      if (location.search !== "?revoir") progress.last = lesson;
    });
    draw();
  });
  for (const sign of ["pageshow", "storage"]) addEventListener(sign, draw);
  draw();
});
