// Shows the page once its widgets are there, and keeps an eye on its kernel.
(() => {
  const PATIENCE = 30000, LOOK_EVERY = 4000;
  const slots = [...document.querySelectorAll(".gl-widget")];
  const { kernelId } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  const drawn = (slot) => slot.querySelector("button, input, select, img, svg, canvas") ?? slot.querySelector(":scope > div > *")?.textContent;
  const resuming = Boolean(location.hash) && location.search !== "?revoir";

  function reveal() {
    watcher.disconnect();
    clearTimeout(giveUp);
    document.documentElement.classList.remove("gl-waiting");
    // A link with no step starts the lesson again; Back, a reload and « Reprendre » all name one.
    if (!resuming) document.querySelectorAll("[data-key] .gamelib-panel").forEach((root) => root.panel.afresh());
    if (document.querySelector(".gl-lesson")) showSteps(document.querySelector("main").dataset.missed.split(" "));
    else (document.querySelector(":target") ?? document.querySelector(".gl-staged"))?.scrollIntoView({ block: "start" });
    document.querySelector(".gl-restore, #contenu > .gl-note")?.scrollIntoView({ block: "center" });
  }
  // A door leads to a fold of the welcome page.
  const unfold = () => document.querySelector("details:target")?.setAttribute("open", "");
  addEventListener("hashchange", unfold);
  addEventListener("load", unfold);
  const watcher = new MutationObserver(() => slots.every(drawn) && reveal());
  const giveUp = setTimeout(reveal, PATIENCE);
  watcher.observe(document.body, { childList: true, subtree: true });
  if (!slots.length) reveal();
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  // The second half of a double click would land on the next page's button.
  addEventListener("submit", ({ target }) => {
    if (target.method === "post") setTimeout(() => (target.inert = true));
  });
  // Likewise on whatever a form's button brings up in its place.
  addEventListener("click", (event) => event.target.closest(".gl-widget .gl-button") && absorbSecondTap(event));
  if (!kernelId) return;

  addEventListener("pagehide", () => {
    const form = new URLSearchParams({ _xsrf: document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" });
    navigator.sendBeacon(`/voila/api/shutdown/${kernelId}`, form);
  });

  const asleep = document.querySelector(".gl-asleep");
  const answer = () => fetch(`/api/kernels/${kernelId}`).catch(() => null);
  asleep.querySelector("button").onclick = async () => (await answer()) && location.reload();
  asleep.oncancel = (event) => event.preventDefault();
  setInterval(async () => {
    const found = await answer();
    if (found?.ok) return asleep.close();
    asleep.firstChild.textContent = found
      ? "Cette page s’est endormie. Les parties et les exercices reprennent là où ils en étaient."
      : "Le programme est fermé. Relancez-le, puis appuyez sur «\xa0Reprendre\xa0». Les parties et les exercices sont gardés.";
    if (!asleep.open) asleep.showModal();
  }, LOOK_EVERY);
})();
