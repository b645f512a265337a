// The search box of every page. Its results are an entry of the history, so that Back closes them or returns to them.
(() => {
  const form = document.querySelector(".gl-finder"), box = form.q, close = form.querySelector("button");
  const [panel, summary, list] = [".gl-found", "#bilan", "#resultats"].map((part) => document.querySelector(part));
  const ownPage = document.getElementById("recherche-ici"); // There, the results are the page.
  const isOpen = () => Boolean(ownPage) || typeof history.state?.search === "string";
  let loading;
  ownPage?.append(panel);

  // Scripts, since a USB stick allows no fetch; and only for whoever searches.
  const script = (name) => new Promise((onload, onerror) => document.head.append(element("script", { src: new URL(`assets/${name}.js`, ROOT), onload, onerror })));
  const load = () => (loading ??= Promise.all(["search-index", "stemmer", "search"].map(script)).then(() => searcher(SEARCH_INDEX)));

  const result = ({ kind, gameTitle, address, title, text }) =>
    element("li", {}, element("a", { href: new URL(address, ROOT) },
      element("small", {}, [gameTitle, kind].filter(Boolean).join(" · ")), element("b", {}, title), element("span", {}, text)));

  function whereElse() {
    const { game } = form.dataset, href = new URL(game ? `${game}/litiges/index.html` : "index.html", ROOT);
    return ["Aucun résultat ne répond à cette question. Essaie avec d’autres mots, ou parcours ", element("a", { href }, game ? "les litiges" : "les jeux"), "."];
  }

  async function draw() {
    document.documentElement.classList.toggle("gl-searching", isOpen() && !ownPage);
    panel.hidden = !isOpen();
    close.hidden = !isOpen() || Boolean(ownPage);
    if (!isOpen()) return;
    let found = [];
    try {
      if (!list.children.length) summary.textContent = "Un instant…";
      if (box.value.trim()) found = (await load())(box.value.slice(0, 200), form.dataset.game);
    } catch {
      loading = null;
      return (summary.textContent = "La recherche n’a pas pu se charger. Vérifie la connexion.");
    }
    list.replaceChildren(...found.map(result));
    if (!box.value.trim()) summary.textContent = "Pose ta question avec tes mots\xa0: «\xa0manger un pion\xa0», «\xa0égalité\xa0»…";
    else summary.replaceChildren(...(found.length ? [`${found.length} réponse${found.length > 1 ? "s" : ""}`] : whereElse()));
    panel.scrollTop = 0;
  }

  function restore() {
    box.value = history.state?.search ?? (ownPage && new URLSearchParams(location.search).get("q")) ?? "";
    draw();
  }

  box.addEventListener("focus", () => {
    box.select(); // A new question replaces the last.
    load().catch(() => (loading = null));
  });
  box.addEventListener("input", () => {
    const state = { search: box.value }, address = ownPage && ON_THE_WEB ? `?q=${encodeURIComponent(box.value)}` : undefined;
    try { history[isOpen() ? "replaceState" : "pushState"](state, "", address); } catch {} // Safari rations these.
    draw();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    (list.querySelector("a") ?? box).focus(); // Which puts a phone's keyboard away.
  });
  document.querySelector(".gl-ask-it")?.addEventListener("click", () => {
    box.focus();
    box.dispatchEvent(new Event("input"));
  });
  close.addEventListener("click", () => {
    if (!close.hidden) history.back();
    close.hidden = true; // A second tap would leave the page.
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && close.click());
  // An entry of this very page, which may be the one that the address already names.
  panel.addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (link?.pathname !== location.pathname.replace(/\/$/, "/index.html") || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    history.pushState(null, "", link.hash || "#");
    restore();
    if (!link.hash) scrollTo(0, 0);
    dispatchEvent(new HashChangeEvent("hashchange", { newURL: location.href }));
  });
  for (const sign of ["popstate", "pageshow"]) addEventListener(sign, restore);
  restore();
  if (ownPage && !box.value) box.focus();
})();
