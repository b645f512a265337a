// What every page shares: the offline copy, and a way to make an element.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// In any case, and with no accent.
const folded = (text) => text.toLowerCase().replace(/œ/g, "oe").replace(/æ/g, "ae").normalize("NFD").replace(/\p{M}/gu, "");

// Material's drawer opens by a label, which a keyboard cannot press.
const drawerButton = document.querySelector('.md-header [for="__drawer"]');
drawerButton.addEventListener("keydown", (event) => {
  if (![" ", "Enter"].includes(event.key)) return;
  event.preventDefault();
  event.stopPropagation();
  drawerButton.click();
});
addEventListener("hashchange", () => (drawerButton.control.checked = false));
// A table starts whole on the screen, clear of the doors.
document.querySelector("[data-live]")?.scrollIntoView({ block: "nearest" });

if (ON_THE_WEB) {
  // A new publication shows at once, unless the reader has begun something on this page.
  let untouched = Boolean(navigator.serviceWorker?.controller);
  for (const use of ["pointerdown", "keydown"]) addEventListener(use, () => (untouched = false));
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    if (untouched) return location.reload();
    // On a first visit, this page and its photos came before the offline copy could see them.
    const photos = [...document.images].filter((image) => image.naturalWidth && image.src.startsWith(ROOT));
    for (const address of [location.href, ...photos.map((image) => image.src)]) fetch(address).catch(() => {});
  });
  addEventListener("load", () => {
    document.head.append(element("link", { rel: "manifest", href: new URL("manifest.webmanifest", ROOT) }));
    navigator.serviceWorker?.register(new URL("sw.js", ROOT)).catch(() => {});
  });
}
