// Exercises, played from their tables.
(() => {
  const lesson = document.querySelector("[data-lesson-page]")?.dataset.lessonPage;
  // A link with no step starts the lesson again; Back, a reload and « Reprendre » all name one.
  const resuming = Boolean(location.hash);

  for (const root of document.querySelectorAll(".gamelib-panel[data-key]")) {
    const { key } = root.dataset;
    let table, current = 0;
    const read = () => (table ??= JSON.parse(root.querySelector("script").textContent));
    const go = (number) => show(table.views[(current = number)][0].map((line) => table.lines[line]).join("\n"));
    const show = mountPanel(root, (action) => {
      go(read().views[current][1][action] ?? current);
      if (lesson) places.note(lesson, (place) => (place.views[key] = table.names[current]));
      if (table.views[current][2]) root.dispatchEvent(new Event("solved", { bubbles: true }));
    });
    const name = lesson && places.of(lesson).views[key], left = name ? read().names.indexOf(name) : 0;
    if (left > 0 && (resuming || !table.views[left][2])) go(left);
    else if (name) places.note(lesson, (place) => delete place.views[key]);
    root.panel = { show, untouched: () => !current };
  }
  if (document.querySelector(".gl-lesson")) showSteps((number) => places.note(lesson, (place) => (place.step = number)));
})();
