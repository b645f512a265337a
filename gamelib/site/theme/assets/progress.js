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

  // `keys` are those to move; without them, all of the lesson's game.
  function move(lesson, keys, from, to) {
    const source = read(from), lessons = lessonsBeside(source, lesson);
    const moves = (saved) => !keys || keys.some((key) => isKey(saved, key));
    if (!change(to, (progress) => lessons.forEach((one) => add(progress, one, source.solved[one].filter(moves))))) return;
    change(from, ({ solved }) => {
      for (const one of lessons) if (!(solved[one] = solved[one]?.filter((key) => !moves(key)))?.length) delete solved[one];
    });
  }

  const lesson = document.querySelector("[data-lesson-page]")?.dataset.lessonPage;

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

  // In a course, the lesson that was left half way; else the first that has something to solve.
  function whereToGoOn(course) {
    const progress = read(), saved = places.read(), latest = saved.last[gameOf(course[0].lesson)] ?? progress.last;
    const solved = ({ lesson, keys }) => keys.map((key) => isSolved(progress, lesson, key));
    const unfinished = course.filter((one) => solved(one).includes(false));
    const halfWay = (one) => {
      const { step, views } = places.of(one.lesson, saved);
      return step < one.steps && (step > 1 || Object.keys(views).length > 0);
    };
    const anySolved = course.some((one) => solved(one).includes(true));
    const left = course.find((one) => one.lesson === latest && (halfWay(one) || (anySolved && unfinished.includes(one))));
    const next = left ?? unfinished[0] ?? course[0], begun = anySolved || Boolean(left);
    const step = left && halfWay(left) ? places.of(latest, saved).step : 1 + Math.max(0, solved(next).indexOf(false));
    const resumes = begun && Boolean(left || unfinished.length);
    return { begun, resumes, title: next.title, href: new URL(`${next.lesson}/index.html${resumes ? `#etape-${step}` : ""}`, ROOT) };
  }

  function drawMap(course) {
    const progress = read(), erased = read(ERASED), lessons = course.map((one) => one.lesson);
    document.querySelectorAll(".gl-count, .gl-reset, .gl-resets").forEach((old) => old.remove());
    document.querySelectorAll(".gl-map > li").forEach((line, number) => {
      const { lesson, keys, title } = course[number], done = keys.filter((key) => isSolved(progress, lesson, key)).length;
      line.append(element("span", { className: `gl-count${done === keys.length ? " gl-tick" : ""}` }, `${done} réussi${done > 1 ? "s" : ""} sur ${keys.length}`));
      if (done) line.append(moveButton("Effacer", `Effacer : ${title}`, [lesson], keys));
    });
    const { begun, resumes, title, href } = whereToGoOn(course);
    const textContent = resumes ? `Reprendre\xa0: ${title}` : begun ? "Revoir le cours" : "Commencer le cours";
    Object.assign(document.querySelector(".gl-resume"), { href, textContent });
    const buttons = document.querySelector(".gl-course").appendChild(element("div", { className: "gl-links gl-resets" }));
    if (begun) buttons.append(moveButton("Tout effacer", "Tout effacer", lessons));
    if (lessonsBeside(erased, lessons[0]).some((one) => erased.solved[one].some((key) => !isSolved(progress, one, key)))) {
      const label = "Retrouver ce qui a été effacé";
      buttons.append(moveButton(label, label, lessons, null, ERASED, "progress"));
    }
  }

  function drawShelf(games) {
    const begun = games.map((game) => ({ game: game.querySelector("b").textContent, ...whereToGoOn(courseOf(game)) })).filter((one) => one.resumes);
    const links = begun.map(({ game, title, href }) => element("a", { className: "gl-main", href }, `Reprendre ${game}\xa0: ${title}`));
    document.querySelector(".gl-begun")?.replaceChildren(...links);
  }

  const courseOf = (holder) => JSON.parse(holder.dataset.course);

  function draw() {
    const progress = read(), map = document.querySelector(".gl-course");
    for (const panel of document.querySelectorAll(".gamelib-panel[data-key]")) {
      panel.classList.toggle("gl-solved", Boolean(lesson) && isSolved(progress, lesson, panel.dataset.key));
    }
    if (map) drawMap(courseOf(map));
    drawShelf([...document.querySelectorAll(".gl-cards [data-course]")]);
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
});
