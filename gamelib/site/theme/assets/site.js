// What every page shares: safe storage, and the offline copy.
const ROOT = new URL("..", document.currentScript.src);
const ON_THE_WEB = location.protocol.startsWith("http");
document.documentElement.classList.toggle("gl-web", ON_THE_WEB);

// Storage may be blocked or full; the page then simply forgets.
const store = {
  get(key) {
    try { return localStorage.getItem(`gamelib:${key}`); } catch { return null; }
  },
  set(key, value) {
    try { localStorage.setItem(`gamelib:${key}`, value); return true; } catch { return false; }
  },
  remove(key) {
    try { localStorage.removeItem(`gamelib:${key}`); return true; } catch { return false; }
  },
};

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

if (ON_THE_WEB) {
  // A new publication shows at once, unless the reader has begun something on this page.
  let untouched = Boolean(navigator.serviceWorker?.controller);
  for (const use of ["pointerdown", "keydown"]) addEventListener(use, () => (untouched = false));
  navigator.serviceWorker?.addEventListener("controllerchange", () => untouched && location.reload());
  addEventListener("load", () => {
    document.head.append(element("link", { rel: "manifest", href: new URL("manifest.webmanifest", ROOT) }));
    navigator.serviceWorker?.register(new URL("sw.js", ROOT)).catch(() => {});
  });
}
