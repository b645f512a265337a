// Keeps one whole publication, and drops it only once the next has arrived whole.
const PREFIX = `gamelib ${registration.scope} `;
const PAGES = PREFIX + SITE.version;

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

addEventListener("activate", (event) =>
  event.waitUntil(
    caches.keys().then(async (names) => {
      const old = names.filter((name) => name.startsWith(PREFIX) && name !== PAGES && name !== PREFIX + SITE.engine);
      await Promise.all(old.map((name) => caches.delete(name)));
      await clients.claim();
    }),
  ),
);

// A page outside the copy, such as a projector, is kept once it has been opened.
async function answer(request) {
  const url = new URL(request.url), cache = await caches.open(PAGES);
  const address = url.origin + url.pathname.replace(/\/$/, "/index.html"), isPage = address.endsWith(".html");
  const kept = await cache.match(address);
  if (kept) return kept;
  if (await cache.match(`${address}/index.html`)) return Response.redirect(`${address}/${url.search}`);
  try {
    const response = await fetch(request);
    if (isPage && response.ok && !response.redirected) cache.put(address, response.clone()).catch(() => {});
    return response;
  } catch (error) {
    if (request.mode !== "navigate") throw error;
    return Response.redirect(new URL(SITE.absent, registration.scope));
  }
}

addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(registration.scope) && !url.includes(SITE.engine)) event.respondWith(answer(event.request));
});
