// Keeps one whole publication, and drops it only once the next has arrived whole.
// Anything else, such as a projector or a photo, comes from the network, and its last copy serves offline.
const PREFIX = `gamelib ${registration.scope} `;
const PAGES = PREFIX + SITE.version, SEEN = `${PREFIX}seen`;
const PATIENCE = 4000; // A hall's Wi-Fi may neither answer nor fail.

async function keep(cache, file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // A fresh response: one that a host redirected may not answer a navigation.
  await cache.put(file, new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") } }));
}

addEventListener("install", (event) =>
  event.waitUntil(
    caches.open(PAGES).then((cache) => Promise.all(SITE.files.map((file) => keep(cache, file)))).then(() => skipWaiting()),
  ),
);

// Release 1.0.0 kept what was opened among the publication's own files.
async function retire(name) {
  const [old, pages, seen] = await Promise.all([name, PAGES, SEEN].map((one) => caches.open(one)));
  for (const request of await old.keys()) {
    if (!(await pages.match(request)) && !(await seen.match(request))) await seen.put(request, await old.match(request)).catch(() => {});
  }
  await caches.delete(name);
}

addEventListener("activate", (event) =>
  event.waitUntil(
    caches.keys().then(async (names) => {
      const current = [PAGES, SEEN, PREFIX + SITE.engine];
      for (const name of names.filter((name) => name.startsWith(PREFIX) && !current.includes(name))) {
        await (name.includes("pyodide") ? caches.delete(name) : retire(name));
      }
      await clients.claim();
    }),
  ),
);

async function latest(event, address, seen) {
  const response = await fetch(event.request, { cache: "no-cache" });
  if (response.status === 200 && !response.redirected) event.waitUntil(seen.put(address, response.clone()).catch(() => {}));
  if (response.status === 404) await seen.delete(address);
  return response;
}

async function answer(event) {
  const url = new URL(event.request.url), [pages, seen] = await Promise.all([caches.open(PAGES), caches.open(SEEN)]);
  const address = url.origin + url.pathname.replace(/\/$/, "/index.html");
  const published = await pages.match(address), withSlash = Response.redirect(`${address}/${url.search}`);
  if (published) return published;
  if (await pages.match(`${address}/index.html`)) return withSlash;
  const copy = await seen.match(address), asked = latest(event, address, seen);
  event.waitUntil(asked.catch(() => {}));
  if (copy) {
    const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE, copy));
    return Promise.race([asked.then((response) => (response.status < 500 ? response : copy), () => copy), tooLate]);
  }
  return asked.catch(async (error) => {
    if (event.request.mode !== "navigate") throw error;
    return (await seen.match(`${address}/index.html`)) ? withSlash : Response.redirect(new URL(SITE.absent, registration.scope));
  });
}

addEventListener("fetch", (event) => {
  const { method, url, headers } = event.request;
  const ours = url.startsWith(registration.scope) && !url.includes(SITE.engine);
  if (method === "GET" && ours && !headers.has("range")) event.respondWith(answer(event));
});
