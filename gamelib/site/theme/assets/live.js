// Matches, the referee and the score pad: the real gamelib in a worker. The page shows before it is ready.
(() => {
  const MAX_LINK = 200000;
  const root = document.querySelector(".gamelib-panel[data-live]"), screen = root.querySelector(".gl-view");
  const name = root.dataset.live, KEYS = { saved: name, recents: `${name}:recents`, earlier: `${name}:avant` }, STILL = `${name}:vue`;
  let worker, answered, ready = false, saved = "", shown = "", turn;
  let early; // A press made before the engine was ready. The view greys until it is answered.
  let dropped = false; // Whether following another tab has cost what was being typed here.
  let warned = false; // That the device stores nothing.
  let known; // What the device held when this tab last read or wrote it.
  let queue = Promise.resolve();
  if (!ON_THE_WEB) return;

  const show = mountPanel(root, (action, typed) => {
    const request = { action, typed, seen: turn };
    if (action === "charger" && !ready) return waking.go();
    if (ready) return inTurn(() => change(request));
    if (!root.matches(".gl-still")) early ??= request;
    root.classList.toggle("gl-waiting", Boolean(early));
    waking.hurry();
  });

  const stored = () => Object.fromEntries(Object.entries(KEYS).map(([part, key]) => [part, store.get(key)]));
  const behind = () => JSON.stringify(stored()) !== known;
  const isFresh = () => !Object.values(stored()).some(Boolean);
  const inTurn = (work) => (queue = queue.then(work));

  function ask(request) {
    worker.postMessage({ request: JSON.stringify(request) });
    return new Promise((resolve) => (answered = resolve));
  }

  function display(answer, message = "", tone = "info") {
    ({ saved, turn, view: shown } = answer);
    show(answer.view.replaceAll('href="@/', `href="${ROOT}`));
    root.classList.remove("gl-still", "gl-stand-in");
    keepStill();
    if (message) show.notice(message, tone);
  }

  // For the next visit to show at once: the picture and its prompt, with no hand and no button.
  function keepStill() {
    const still = element("template", { innerHTML: shown }).content.firstElementChild;
    still.querySelectorAll("template, .gl-tools, .gl-area, [data-held], .gl-controls > *, .gl-answer > *, .gl-cheer, .gl-notice").forEach((part) => part.remove());
    if (!store.set(STILL, still.outerHTML)) store.remove(STILL);
  }

  async function follow(message) {
    known = JSON.stringify(stored());
    const answer = await ask({ stored: JSON.parse(known) });
    const asBuilt = !ready && !root.matches(".gl-still") && isFresh();
    if (asBuilt || (ready && !answer.error && answer.view === shown)) return ({ turn, view: shown } = answer);
    dropped ||= [...root.querySelectorAll(".gl-view input[type=text]")].some((box) => box.value !== box.defaultValue);
    display(answer, answer.error || (dropped ? `${message} Ce que tu tapais ici n’a pas été noté.` : message), answer.error || dropped ? "bad" : "info");
  }

  // A tab writes only over what it has seen: a press on an outdated view brings the view up to date instead.
  async function change(request) {
    const answer = behind() ? null : await ask(request);
    if (!answer || behind()) {
      shown = "";
      await follow("Un autre onglet avait pris de l’avance. Voici la version à jour\xa0: regarde-la, puis recommence.");
      return request.link && change(request);
    }
    dropped = false;
    if (answer.turn === turn && !answer.error) return; // The press was on a view that had been replaced.
    if (answer.error) return show.notice(`Ce lien ne peut pas être ouvert. ${answer.error}`, "bad");
    // What is set aside is stored first, so that a full device never costs the game that it holds.
    const setAside = answer.recents === null || (store.set(KEYS.recents, answer.recents) && store.remove(KEYS.earlier));
    const kept = setAside && store.set(name, answer.saved);
    known = JSON.stringify(stored());
    display(answer, kept || warned ? "" : "Cet appareil ne peut rien enregistrer\xa0: pour reprendre plus tard, garde le lien de partage.", "bad");
    warned = !kept;
  }

  const catchUp = () => ready && inTurn(() => behind() && follow("Mis à jour depuis un autre onglet."));
  for (const sign of ["storage", "pageshow"]) addEventListener(sign, catchUp);
  document.addEventListener("visibilitychange", catchUp);

  const waking = engineStarter(root.querySelector(".gl-waking"), name, {
    // A new table has its own buttons to agree with; one that is saved or linked shows none yet.
    isPressable: () => !root.matches(".gl-still"),
    started(running) {
      worker = running;
      inTurn(resume);
    },
    answered: (answer) => answered(JSON.parse(answer)),
    stopped() {
      ready = false;
      screen.setAttribute("aria-busy", true);
      queue = Promise.resolve();
      root.classList.add("gl-still");
    },
  });

  async function resume() {
    await follow("");
    await followLink();
    ready = true;
    waking.done();
    screen.removeAttribute("aria-busy");
    if (early) await change({ ...early, seen: turn });
    early = null;
    root.classList.remove("gl-waiting");
  }

  async function followLink() {
    if (!location.hash.startsWith("#p=")) return;
    const encoded = location.hash.slice(3);
    history.replaceState(history.state, "", location.pathname);
    let link = "";
    try { link = encoded.length <= MAX_LINK ? decodeURIComponent(encoded) : ""; } catch {}
    if (link) await change({ link });
    else show.notice(`Ce lien est ${encoded.length > MAX_LINK ? "trop long" : "abîmé"}\xa0: il n’a pas été ouvert.`, "bad");
  }
  addEventListener("hashchange", () => ready && inTurn(followLink));

  screen.setAttribute("aria-busy", true);
  // The page was built with a new game, whose buttons are not those of a saved or a linked one.
  const linked = location.hash.startsWith("#p=");
  if (!linked && !isFresh() && store.get(STILL)) show(store.get(STILL));
  if (linked || !isFresh()) root.classList.add("gl-still");
  root.classList.toggle("gl-stand-in", linked || (!isFresh() && !store.get(STILL)));

  root.addEventListener("share", async () => {
    const url = location.origin + location.pathname + (saved && `#p=${encodeURIComponent(saved)}`);
    if (navigator.share) return navigator.share({ url }).catch(() => {});
    const isCopied = await navigator.clipboard?.writeText(url).then(() => true, () => false);
    root.querySelector(".gl-menu").open = false;
    show.notice(isCopied ? "Le lien est copié." : "Copie ce lien.", isCopied ? "info" : "stays");
    const box = element("input", { readOnly: true, value: url, ariaLabel: "Lien à partager" });
    root.querySelector(".gl-notice").append(box);
    box.select();
  });
})();
