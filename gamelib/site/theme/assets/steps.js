// A lesson, one screen at a time. Its host has given each exercise's element a `panel`.
// `missed` are the rules of the reader's wrong answers, the latest first.
function showSteps(missed, reached = () => {}) {
  const REVIEWED = 5;
  const pages = document.querySelector(".gl-lesson"), bar = pages.querySelector(".gl-bar");
  const [leave, back, on, meter] = [".gl-leave", ".gl-back", ".gl-on", ".gl-meter"].map((part) => bar.querySelector(part));
  const panelOf = (screen) => screen?.querySelector(".gamelib-panel")?.panel;
  // A quiz's score leads to one exercise, and that leads back.
  const revisiting = location.search === "?revoir" && history.length > 1;
  let screens = [...pages.querySelectorAll(".gl-step")], shown;

  for (const root of pages.querySelectorAll(".gl-told")) root.panel = { show: mountPanel(root, () => root.panel.show.enter(true)), untouched: () => true };
  if ("review" in pages.dataset) screens = reviewed();

  // A few questions, the reader's own mistakes first. A reload keeps their order.
  function reviewed() {
    try {
      if (location.hash) missed = JSON.parse(sessionStorage.getItem(location.pathname)) ?? missed;
      sessionStorage.setItem(location.pathname, JSON.stringify(missed));
    } catch {}
    const rank = ({ dataset }) => (missed.includes(dataset.teaches) ? missed.indexOf(dataset.teaches) : missed.length);
    const questions = screens.filter((screen) => "teaches" in screen.dataset), last = screens[screens.length - 1];
    const opening = screens.slice(0, screens.indexOf(questions[0]));
    return [...opening, ...questions.sort((a, b) => rank(a) - rank(b)).slice(0, REVIEWED), last];
  }

  // The bar fills from one ending to the next, and within an exercise too.
  function measure() {
    const place = screens.indexOf(shown), ends = screens.map((screen, n) => (screen.matches(".gl-ends") ? n : -1));
    const first = 1 + Math.max(-1, ...ends.slice(0, place)), last = ends.find((n) => n >= place);
    const within = parseFloat(shown.querySelector(".gl-kind .gl-meter i")?.style.width ?? 0) / 100;
    const weight = (screen) => ("teaches" in screen.dataset ? 4 : 1), sum = (from, to) => screens.slice(from, to).reduce((total, screen) => total + weight(screen), 0);
    const percent = Math.round(revisiting ? 100 * within : place === last ? 100 : (100 * (sum(first, place) + within * weight(shown))) / sum(first, last));
    if (place === last) tally(screens.slice(first, last));
    meter.firstElementChild.style.width = `${percent}%`;
    meter.setAttribute("aria-valuenow", percent);
  }

  // No trophy for whoever skipped to the end, or failed the quiz.
  function tally(part) {
    const left = part.filter((screen) => "teaches" in screen.dataset && !screen.querySelector(".gl-solved")), notice = shown.querySelector(".gl-left");
    for (const prize of shown.querySelectorAll(".gl-trophy, .gl-cheer")) prize.hidden = left.length > 0;
    notice.hidden = !left.length;
    notice.querySelector("a").href = `#${left[0]?.id}`;
  }

  function open(focus) {
    let target;
    try { target = document.getElementById(decodeURIComponent(location.hash.slice(1))); } catch {}
    const asked = target?.closest(".gl-step"), screen = screens.includes(asked) ? asked : (target && shown) ?? screens[0];
    if (!target) history.replaceState(history.state, "", `#${screen.id}`);
    panelOf(shown)?.show.leave();
    speech.hush();
    shown?.classList.remove("gl-current");
    (shown = screen).classList.add("gl-current");
    pages.classList.add("gl-paged");
    const place = screens.indexOf(screen);
    const isQuiz = screen.dataset.teaches === ""; // There, the arrow would pass for « next question ».
    for (const [link, neighbour] of [[back, screens[place - 1]], [on, screens[place + 1]]]) {
      link.classList.toggle("gl-nowhere", !neighbour || revisiting || (isQuiz && link === on));
      if (neighbour) link.href = `#${neighbour.id}`;
    }
    measure();
    if (!revisiting) reached(Number(screen.dataset.step));
    if (target && !pages.contains(target)) return;
    pages.scrollIntoView();
    if (focus) screen.focus({ preventScroll: true });
    panelOf(screen)?.show.enter(panelOf(screen).untouched());
  }

  history.scrollRestoration = "manual";
  bar.classList.toggle("gl-revisiting", revisiting);
  if (revisiting) leave.removeAttribute("aria-label");
  leave.onclick = () => !revisiting || (history.back(), false);
  addEventListener("hashchange", () => open(true));
  // The browser scrolls to the screen's own anchor once the page is loaded.
  addEventListener("load", () => pages.contains(document.querySelector(":target") ?? pages) && pages.scrollIntoView());
  addEventListener("suite", () => (revisiting ? leave : on).click());
  pages.addEventListener("shown", measure);
  bar.addEventListener("click", (event) => event.target.closest("a") && absorbSecondTap(event));
  addEventListener("beforeprint", () => pages.querySelectorAll(".gl-paper details").forEach((fold) => (fold.open = true)));
  open(false);
}
