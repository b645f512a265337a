// Matches, the referee and the score pad: the real gamelib in a worker, fetched when the reader asks.
(() => {
  const MAX_LINK = 200000;
  const root = document.querySelector(".gamelib-panel[data-live]");
  const name = root.dataset.live, KEYS = { saved: name, recents: `${name}:recents`, earlier: `${name}:avant` };
  const status = element("p", { role: "status", className: "gl-status" });
  const bar = element("progress", { max: 1, value: 0, hidden: true, ariaLabel: "Chargement du moteur" });
  let worker, answered, ready = false, saved = "", shown = "", turn;
  let dropped = false; // Whether following another tab has cost what was being typed here.
  let warned = false; // That the device stores nothing.
  let known; // What the device held when this tab last read or wrote it.
  let queue = Promise.resolve();

  const show = mountPanel(root, (action, typed) => {
    const request = { action, typed, seen: turn };
    return ready ? inTurn(() => change(request)) : start();
  });
  root.prepend(status);
  root.append(bar);
  const startButton = root.querySelector("button");
  if (location.hash.startsWith("#p=")) startButton.textContent = "Charger et ouvrir ce lien";
  else if (store.get(name)) startButton.textContent = "Charger et reprendre";

  const stored = () => Object.fromEntries(Object.entries(KEYS).map(([part, key]) => [part, store.get(key)]));
  const behind = () => JSON.stringify(stored()) !== known;
  const inTurn = (work) => (queue = queue.then(work));

  function ask(request) {
    worker.postMessage({ request: JSON.stringify(request) });
    return new Promise((resolve) => (answered = resolve));
  }

  function display(answer, message = "") {
    ({ saved, turn, view: shown } = answer);
    status.textContent = "";
    show(answer.view.replaceAll('href="@/', `href="${ROOT}`));
    if (message) show.remark(message);
    linkBox.hidden = true;
    copied.textContent = "";
    if (saved) root.querySelector(".gl-menu .gl-close")?.after(sharing);
  }

  async function follow(message) {
    known = JSON.stringify(stored());
    const answer = await ask({ stored: JSON.parse(known) });
    if (ready && !answer.error && answer.view === shown) return ({ turn } = answer);
    dropped ||= [...root.querySelectorAll(".gl-view input[type=text]")].some((box) => box.value !== box.defaultValue);
    display(answer, answer.error || (dropped ? `${message} Ce que tu tapais ici n’a pas été noté.` : message));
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
    if (answer.error) return show.remark(`Ce lien ne peut pas être ouvert. ${answer.error}`);
    // What is set aside is stored first, so that a full device never costs the game that it holds.
    const setAside = answer.recents === null || (store.set(KEYS.recents, answer.recents) && store.remove(KEYS.earlier));
    const kept = setAside && store.set(name, answer.saved);
    known = JSON.stringify(stored());
    display(answer, kept || warned ? "" : "Cet appareil ne peut rien enregistrer\xa0: pour reprendre plus tard, garde le lien du Menu.");
    warned = !kept;
  }

  const catchUp = () => ready && inTurn(() => behind() && follow("Mis à jour depuis un autre onglet."));
  for (const sign of ["storage", "pageshow"]) addEventListener(sign, catchUp);
  document.addEventListener("visibilitychange", catchUp);

  function fail() {
    worker?.terminate();
    worker = undefined;
    ready = false;
    queue = Promise.resolve();
    bar.hidden = true;
    status.textContent = "Le moteur n’a pas pu démarrer. Vérifiez la connexion\xa0; rien n’est perdu.";
    show('<div class="gl-row"><button type="button" class="gl-main" data-act="charger">Réessayer</button></div>');
  }

  function start() {
    if (worker) return;
    bar.hidden = false;
    status.textContent = "Chargement du moteur…";
    try { worker = new Worker(new URL("assets/worker.js", ROOT), { type: "module" }); } catch { return fail(); }
    worker.onerror = fail;
    worker.onmessage = ({ data }) => {
      if ("progress" in data) bar.value = data.progress;
      else if (data.failed) fail();
      else if (data.ready) inTurn(resume);
      else answered(JSON.parse(data.answer));
    };
    worker.postMessage({ open: name, seed: Math.floor(Math.random() * 1e9) });
  }

  async function resume() {
    await follow("");
    await followLink();
    ready = bar.hidden = true;
    root.scrollIntoView({ block: "nearest" });
  }

  async function followLink() {
    if (!location.hash.startsWith("#p=")) return;
    const encoded = location.hash.slice(3);
    history.replaceState(null, "", location.pathname);
    let link = "";
    try { link = encoded.length <= MAX_LINK ? decodeURIComponent(encoded) : ""; } catch {}
    if (link) await change({ link });
    else show.remark(`Ce lien est ${encoded.length > MAX_LINK ? "trop long" : "abîmé"}\xa0: il n’a pas été ouvert.`);
  }
  addEventListener("hashchange", () => ready && inTurn(followLink));

  const linkBox = element("input", { readOnly: true, hidden: true, ariaLabel: "Lien à partager" });
  const copied = element("p", { role: "status" });
  const shareButton = element("button", { type: "button", className: "gl-quiet" }, "Partager le lien");
  const sharing = element("div", {}, shareButton, copied, linkBox);
  shareButton.onclick = async () => {
    linkBox.value = `${location.origin}${location.pathname}#p=${encodeURIComponent(saved)}`;
    linkBox.hidden = false;
    linkBox.select();
    try {
      await navigator.clipboard.writeText(linkBox.value);
      copied.textContent = "Le lien est copié.";
    } catch {
      copied.textContent = "Copie ce lien pour le partager.";
    }
  };
})();
