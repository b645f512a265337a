// Downloads Pyodide with a progress count, keeps it for offline use, then passes requests to Python.
const ROOT = new URL("..", import.meta.url);
let live;

async function download() {
  const { folder, sizes } = await (await fetch(new URL("assets/engine.json", ROOT))).json();
  const cache = await self.caches?.open(`gamelib ${ROOT} ${folder}`).catch(() => undefined);
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const files = new Map();
  let received = 0;
  await Promise.all(
    Object.entries(sizes).map(async ([name, size]) => {
      const url = new URL(name, ROOT).href, pinned = name.startsWith(folder);
      const kept = pinned && (await cache?.match(url));
      const response = kept || (await fetch(url));
      if (!response.ok) throw new Error(`${name}: ${response.status}`);
      const chunks = [], reader = response.body.getReader();
      for (let read; !(read = await reader.read()).done; ) {
        chunks.push(read.value);
        postMessage({ progress: (0.9 * (received += read.value.length)) / total });
      }
      const type = { wasm: "application/wasm", mjs: "text/javascript" }[name.split(".").pop()] ?? "";
      const blob = new Blob(chunks, { type });
      if (pinned && blob.size !== size) throw new Error(`${name}: cut short`);
      if (pinned && !kept) await cache?.put(url, new Response(blob)).catch(() => {});
      files.set(url, blob);
    }),
  );
  return { files, base: new URL(`${folder}/`, ROOT).href };
}

async function open(name, seed) {
  const { files, base } = await download();
  // Pyodide asks for its files by address: answer from what was just downloaded.
  const network = self.fetch;
  self.fetch = async (url, options) => (files.has(String(url)) ? new Response(files.get(String(url))) : network(url, options));
  const { loadPyodide } = await import(`${base}pyodide.mjs`);
  const python = await loadPyodide({ indexURL: base });
  python.unpackArchive(await files.get(new URL("assets/gamelib.zip", ROOT).href).arrayBuffer(), "zip");
  const [game, panel] = name.split("/");
  const panels = python.pyimport("gamelib.panels.live");
  live = panels.Live(panels.open_panels(python.pyimport("gamelib.games").Shelf(python.pyimport("pathlib").Path.cwd()).game(game).presenter, seed).get(panel));
}

onmessage = async ({ data }) => {
  try {
    if (data.request) return postMessage({ answer: live.answer(data.request) });
    await open(data.open, data.seed);
    postMessage({ ready: true });
  } catch (error) {
    console.error(error);
    postMessage({ failed: true });
  }
};
