// The reference's entries: an address opens one, and its example plays as it unfolds.
(() => {
  let printing = false, closed = []; // The printer gets everything unfolded.
  addEventListener("beforeprint", () => {
    printing = true;
    closed = [...document.querySelectorAll("#contenu details:not([open], .gl-over)")];
    closed.forEach((fold) => (fold.open = true));
  });
  addEventListener("afterprint", () => {
    closed.forEach((fold) => (fold.open = false));
    setTimeout(() => (printing = false));
  });

  // What is unfolded is kept in the history, so that Back and a reload find the page as it was left.
  const folds = [...document.querySelectorAll(".gl-more")], unfolded = history.state?.unfolded;
  const restored = new Set(folds.filter((_, number) => unfolded?.includes(number)));
  for (const fold of restored) fold.open = true;
  function remember() {
    const state = { ...history.state, unfolded: folds.flatMap((fold, number) => (fold.open ? number : [])) };
    try { history.replaceState(state, ""); } catch {} // Safari rations these.
  }

  function play(root) {
    const view = (root.view ??= root.firstElementChild.innerHTML);
    root.show ??= mountPanel(root, () => root.show(view));
    root.show.enter([], true);
  }

  addEventListener("toggle", ({ target }) => {
    if (!target.matches(".gl-more") || printing) return;
    for (const root of target.querySelectorAll(".gl-demo")) target.open ? play(root) : root.show?.leave();
    const entry = target.parentElement;
    remember();
    if (target.open && !restored.delete(target)) entry.scrollIntoView({ block: entry.offsetHeight > innerHeight - 60 ? "start" : "nearest" });
  }, true);

  function openAddressed() {
    let entry;
    try { entry = document.getElementById(decodeURIComponent(location.hash.slice(1)))?.closest(".gl-entry"); } catch {}
    document.querySelector(".gl-addressed")?.classList.remove("gl-addressed");
    entry?.classList.add("gl-addressed");
    entry?.querySelector(".gl-more")?.setAttribute("open", "");
    entry?.scrollIntoView();
  }
  addEventListener("hashchange", openAddressed);
  if (!unfolded) openAddressed();
})();
