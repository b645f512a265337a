// A lesson, one step at a time. Its host has given each panel's element a `panel`.
function showSteps(reached = () => {}) {
  const pages = document.querySelector(".gl-lesson");
  const steps = [...document.querySelectorAll(".gl-step")];
  const panelOf = (step) => step?.querySelector(".gamelib-panel")?.panel;
  const bar = pages.querySelector(".gl-bar"), back = bar.querySelector(".gl-back"), on = bar.querySelector(".gl-on");
  const course = back.href, onwards = on.href;
  let shown;

  function open(focus) {
    let target;
    try { target = document.getElementById(decodeURIComponent(location.hash.slice(1))); } catch {}
    const step = target?.closest(".gl-step") ?? (target && shown) ?? steps[0], number = steps.indexOf(step) + 1;
    if (!target) history.replaceState(history.state, "", "#etape-1");
    panelOf(shown)?.show.leave();
    speech.hush();
    for (const one of steps) one.classList.toggle("gl-current", one === step);
    shown = step;
    pages.classList.add("gl-paged");
    document.documentElement.classList.toggle("gl-exercising", Boolean(step.querySelector(".gamelib-panel, .gl-widget")));
    bar.querySelector(".gl-where").textContent = `Étape ${number} sur ${steps.length}`;
    bar.querySelector(".gl-meter i").style.width = `${(100 * (number - 1)) / Math.max(steps.length - 1, 1)}%`;
    back.href = number > 1 ? `#etape-${number - 1}` : course;
    on.href = number < steps.length ? `#etape-${number + 1}` : onwards;
    reached(number);
    if (target && !pages.contains(target)) return;
    pages.scrollIntoView();
    if (focus) step.focus({ preventScroll: true });
    const words = [...step.querySelectorAll(":scope > .gl-words :is(h2, p, li)")].map((part) => part.textContent);
    const panel = panelOf(step);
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
}
