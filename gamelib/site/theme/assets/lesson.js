// Exercises, played from their tables; and a lesson, one step at a time.
(() => {
  const lesson = document.querySelector("[data-lesson-page]")?.dataset.lessonPage;
  const pages = document.querySelector(".gl-lesson");
  const steps = [...document.querySelectorAll(".gl-step")];
  const panels = new Map();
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
    panels.set(root.closest(".gl-step"), { show, untouched: () => !current });
  }
  if (!pages) return;

  const bar = pages.querySelector(".gl-bar"), back = bar.querySelector(".gl-back"), on = bar.querySelector(".gl-on");
  const course = back.href, onwards = on.href;
  let shown;

  function open(focus) {
    let target;
    try { target = document.getElementById(decodeURIComponent(location.hash.slice(1))); } catch {}
    const step = target?.closest(".gl-step") ?? (target && shown) ?? steps[0], number = steps.indexOf(step) + 1;
    if (!target) history.replaceState(null, "", "#etape-1");
    panels.get(shown)?.show.leave();
    speech.hush();
    for (const one of steps) one.classList.toggle("gl-current", one === step);
    shown = step;
    pages.classList.add("gl-paged");
    bar.querySelector(".gl-where").textContent = `Étape ${number} sur ${steps.length}`;
    bar.querySelector(".gl-meter i").style.width = `${(100 * (number - 1)) / Math.max(steps.length - 1, 1)}%`;
    back.href = number > 1 ? `#etape-${number - 1}` : course;
    on.href = number < steps.length ? `#etape-${number + 1}` : onwards;
    places.note(lesson, (place) => (place.step = number));
    if (target && !pages.contains(target)) return;
    pages.scrollIntoView();
    if (focus) step.focus({ preventScroll: true });
    const words = [...step.querySelectorAll(":scope > .gl-words :is(h2, p, li)")].map((part) => part.textContent);
    const panel = panels.get(step);
    if (panel) panel.show.enter(words, panel.untouched());
    else speech.say(words);
  }

  history.scrollRestoration = "manual";
  addEventListener("hashchange", () => open(true));
  // The browser scrolls to the step's own anchor once the page is loaded.
  addEventListener("load", () => pages.contains(document.querySelector(":target") ?? pages) && pages.scrollIntoView());
  addEventListener("suite", () => on.click());
  bar.addEventListener("click", (event) => event.target.closest("a") && absorbSecondTap(event));
  addEventListener("beforeprint", () => pages.querySelectorAll(".gl-paper details").forEach((fold) => (fold.open = true)));
  open(false);
})();
