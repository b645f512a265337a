// What the device keeps. It may be blocked or full; the page then simply forgets.
const ROOT = new URL("..", document.currentScript.src);
const ON_THE_WEB = location.protocol.startsWith("http");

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

// From a USB stick, Firefox gives each page a storage of its own. All pages then borrow that of one hidden frame.
store.ready = ON_THE_WEB ? Promise.resolve() : new Promise((resolve) => {
  const PATIENCE = 2000, HANDED_OVER = "verse", own = { ...store };
  const earlier = own.get(HANDED_OVER) ? {} : Object.fromEntries(["progress", "places"].map((key) => [key, own.get(key)]));
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, src: new URL("assets/storage.html", ROOT) });
  const send = (message) => frame.contentWindow.postMessage(message, "*");
  frame.onload = () => send({ earlier });
  addEventListener("pageshow", ({ persisted }) => persisted && send({}));
  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow) return;
    if (data) {
      own.set(HANDED_OVER, "oui");
      store.get = (key) => data[`gamelib:${key}`] ?? null;
      store.set = (key, value) => {
        data[`gamelib:${key}`] = value;
        send({ key, value });
        return true;
      };
      dispatchEvent(new Event("storage"));
    }
    resolve();
  });
  document.body.append(frame);
  setTimeout(resolve, PATIENCE);
});
