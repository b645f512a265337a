// Starts the engine's worker, and says in `box` what that takes. A real download waits for a press.
function engineStarter(box, name, { isPressable, started, answered, stopped }) {
  const [words, button, bar] = ["p", "button", "progress"].map((tag) => box.querySelector(tag));
  const FAILURES = {
    network: "Le jeu n’a pas pu être téléchargé. Vérifie la connexion\xa0; rien n’est perdu.",
    start: "Le jeu est là, mais ce navigateur n’a pas pu le faire tourner. Ferme d’autres onglets, ou mets-le à jour\xa0; rien n’est perdu.",
  };
  let worker, agreed = false, isOffered = false;

  function say(sentence, label = "") {
    words.textContent = sentence;
    box.classList.toggle("gl-info", Boolean(sentence));
    box.classList.remove("gl-aside");
    Object.assign(button, { hidden: !label, textContent: label });
    bar.hidden = !worker || Boolean(label);
  }

  function offer(size) {
    isOffered = true;
    say(`La première fois, il y a ${size}\xa0Mo à télécharger.`, isPressable() ? "" : "Télécharger");
    box.classList.toggle("gl-aside", isPressable());
    bar.hidden = true;
  }

  function download() {
    agreed = true;
    isOffered = false;
    say("Téléchargement du jeu…");
    worker.postMessage({ agreed });
  }

  function fail(step) {
    worker?.terminate();
    worker = undefined;
    stopped();
    say(FAILURES[step], "Réessayer");
  }

  function start() {
    worker = new Worker(new URL("assets/worker.js", ROOT), { type: "module" });
    say("");
    bar.removeAttribute("value");
    worker.onerror = (event) => fail(event.message ? "start" : "network");
    worker.onmessage = ({ data }) => {
      const size = (data.missing / 1e6).toLocaleString("fr", { maximumFractionDigits: 1 });
      if (data.missing && agreed) download();
      else if (data.missing) offer(size);
      else if (data.progress) bar.value = data.progress;
      else if (data.failed) fail(data.failed);
      else if (data.ready) started(worker);
      else answered(data.answer);
    };
    worker.postMessage({ open: name, seed: Math.floor(Math.random() * 1e9) });
  }

  // Safari has all three from 16.4, as Pyodide needs; its Lockdown Mode has no WebAssembly.
  if (window.WebAssembly && window.Worker && window.DecompressionStream) start();
  else {
    say("Ce navigateur ne peut pas faire tourner le jeu\xa0: sur iPhone, il faut iOS\xa016.4, hors mode Isolement. Les leçons, les règles et la recherche marchent quand même.");
    stopped();
  }

  return {
    go: () => (worker ? download() : start()),
    hurry() {
      agreed = true;
      if (isOffered) download();
      else if (!button.hidden) button.focus();
      else if (!words.textContent) say("Un instant, le jeu démarre…");
    },
    done() {
      say("");
      bar.hidden = true;
    },
  };
}
