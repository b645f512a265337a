// « Garder pour jouer sans réseau »: fetches now what a match would fetch when it is too late.
(() => {
  const box = document.querySelector(".gl-keep"), [button, words, bar] = ["button", "p", "progress"].map((tag) => box.querySelector(tag));
  if (!ON_THE_WEB || !window.caches || !navigator.serviceWorker || !window.DecompressionStream) return;
  let worker, isWanted = false;

  function say(sentence, canPress) {
    box.hidden = false;
    words.textContent = sentence;
    button.parentElement.hidden = !canPress;
    bar.hidden = true;
  }

  function check() {
    worker = new Worker(new URL("assets/worker.js", ROOT), { type: "module" });
    worker.onmessage = async ({ data }) => {
      if (data.missing && isWanted) worker.postMessage({ agreed: true });
      else if (data.missing) say(`${(data.missing / 1e6).toLocaleString("fr", { maximumFractionDigits: 1 })}\xa0Mo, une seule fois, pour tous les jeux.`, true);
      else if (data.progress) Object.assign(bar, { hidden: false, value: data.progress });
      else if (data.kept) navigator.serviceWorker.ready.then(() => say("C’est gardé\xa0: ce jeu marche sans réseau sur cet appareil."));
      else if (isWanted) say(data.failed ? "Le téléchargement a échoué. Vérifie la connexion, puis réessaie." : "Cet appareil n’a pas la place de le garder.", true);
    };
    worker.postMessage({ keep: true });
  }

  button.onclick = () => {
    isWanted = true;
    say("Téléchargement…");
    worker.terminate();
    check();
  };
  check();
})();
