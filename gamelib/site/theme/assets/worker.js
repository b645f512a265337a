// Fetches Pyodide once the reader agrees, keeps it on the device, then passes requests to Python.
const ROOT = new URL("..", import.meta.url);
const at = (name) => new URL(name, ROOT).href;
const TYPES = { wasm: "application/wasm", mjs: "text/javascript" };
let live, agree, step = "network"; // What to blame for a failure.

const fail = (error) => {
  console.error(error);
  postMessage({ failed: step });
};

async function fetched(name, options) {
  const response = await fetch(at(name), options);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

// The files are published gzipped, so that their size is the same from any host.
async function pyodideFiles({ folder, sizes }, cache) {
  const files = new Map(), names = Object.keys(sizes);
  const unpacked = (stream) => new Response(stream.pipeThrough(new DecompressionStream("gzip"))).blob();
  // An address without https has no cache of its own, but the browser's may still hold them.
  const held = async (name) => cache
    ? (await cache.match(at(`${folder}/${name}`)))?.blob()
    : unpacked((await fetched(`${folder}/${name}.bin`, { cache: "only-if-cached", mode: "same-origin" })).body);
  for (const name of names) files.set(name, await held(name).catch(() => undefined));
  const missing = names.filter((name) => !files.get(name)), total = missing.reduce((sum, name) => sum + sizes[name], 0);
  if (total) await new Promise((resolve) => { agree = resolve; postMessage({ missing: total }); });
  let received = 0;
  const transform = (chunk, stream) => {
    postMessage({ progress: (0.9 * (received += chunk.length)) / total });
    stream.enqueue(chunk);
  };
  await Promise.all(missing.map(async (name) => {
    files.set(name, await unpacked((await fetched(`${folder}/${name}.bin`)).body.pipeThrough(new TransformStream({ transform }))));
    await cache?.put(at(`${folder}/${name}`), new Response(files.get(name))).catch(() => {});
  }));
  return files;
}

// Pyodide spends most of its start compiling Python. This does it for next time, a module between two presses.
async function keepCompiled(python, cache, addresses) {
  const compiling = python.pyimport("in_browser").compile_all();
  while (!compiling.next().done) await new Promise((resolve) => setTimeout(resolve));
  for (const request of await cache.keys()) if (request.url.includes("/compiled-")) await cache.delete(request);
  for (const [name, address] of Object.entries(addresses)) await cache.put(address, new Response(python.FS.readFile(`/tmp/${name}.zip`)));
}

async function published() {
  const engine = await (await fetched("assets/engine.json")).json();
  return { engine, cache: await self.caches?.open(`gamelib ${ROOT} ${engine.folder}`).catch(() => undefined) };
}

async function keep() {
  const { engine, cache } = await published();
  const held = [...(await pyodideFiles(engine, cache)).keys()].map((name) => cache.match(at(`${engine.folder}/${name}`)));
  postMessage({ kept: (await Promise.all(held)).every(Boolean) });
}

async function open(name, seed) {
  const { engine, cache } = await published(), base = at(`${engine.folder}/`);
  const files = await pyodideFiles(engine, cache);
  const addresses = { stdlib: `${base}compiled-stdlib-${engine.digest}`, games: `${base}compiled-games-${engine.digest}` };
  const [stdlib, games] = await Promise.all(Object.values(addresses).map((address) => cache?.match(address).catch(() => undefined)));
  if (stdlib) files.set("python_stdlib.zip", await stdlib.blob());
  const archive = await (games ?? (await fetched("assets/gamelib.zip"))).arrayBuffer();

  step = "start";
  // Pyodide asks for its files by address, and their types must not depend on the host.
  const typed = (file) => new Blob([files.get(file)], { type: TYPES[file.split(".").pop()] });
  self.fetch = async (address) => new Response(typed(String(address).slice(base.length)));
  // It would only log that this browser cannot run it, and wait for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(fail);
  const [loader, runtime] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map((file) => import(URL.createObjectURL(typed(file)))));
  const python = await loader.loadPyodide({ indexURL: base, createPyodideModule: runtime.default });
  python.unpackArchive(archive, "zip");
  live = python.pyimport("in_browser").opened(name, seed);
  postMessage({ ready: true });
  if (cache && !games) setTimeout(() => keepCompiled(python, cache, addresses).catch(console.warn), 300);
}

onmessage = async ({ data }) => {
  try {
    if (data.request) postMessage({ answer: live.answer(data.request) });
    else if (data.agreed) agree();
    else if (data.keep) await keep();
    else await open(data.open, data.seed);
  } catch (error) {
    fail(error);
  }
};
