const BUILD = {"version":"c54c7d32e6f755e2","files":["Board.js","Confirm.js","DealOptions.js","FileDrop.js","Gallery.js","Grade.js","Journey.js","LinkDialog.js","Menu.js","Solitaire.js","StarRow.js","Stats.js","ZoomButtons.js","_zh-CN.js","app.js","app.webmanifest","chores.js","figtree-latin-wght-normal.woff2","fraunces-latin-600-normal.woff2","icon-192.png","icon-512.png","icon.svg","kernels.wasm","keys.js","lagging.svelte.js","latinKey.js","motion.js","routes3.js","sound.js","style.css","worker.js","zh.js"],"pages":["","stats","solitaire","solitaire/daily","solitaire/pocket","solitaire/journey","solitaire/level","solitaire/layouts"]};
// The service worker. The build puts `BUILD` before this: its `version`, the `files` that Solitaire
// needs, and `pages`, the addresses that work without the server (null on a static host).

const { scope } = registration;
const FAMILY = `tilehouse ${scope} `;
const CACHE = FAMILY + BUILD.version;
const PATIENCE_MS = 3000;

addEventListener("install", (event) => {
  const requests = ["", ...BUILD.files].map((it) => new Request(scope + it, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
  // On a static host the old files go on serving until every page that uses them has closed.
  if (BUILD.pages) skipWaiting();
});

addEventListener("activate", (event) => {
  const dropOld = (names) =>
    names.filter((it) => it.startsWith(FAMILY) && it !== CACHE).map((it) => caches.delete(it));
  event.waitUntil(caches.keys().then((names) => Promise.all([...dropOld(names), clients.claim()])));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].slice(scope.length);
  const isPage = request.mode === "navigate" && (BUILD.pages ?? ["", "index.html"]).includes(path);
  const ours = request.url.startsWith(scope) && (isPage || BUILD.files.includes(path));
  if (request.method !== "GET" || !ours) return;
  const kept = caches.match(scope + (isPage ? "" : path), { cacheName: CACHE, ignoreVary: true });
  event.respondWith(BUILD.pages ? newest(request, kept) : kept.then((it) => it ?? fetch(request)));
});

let silentSince = Number.NEGATIVE_INFINITY;

/** A page must match the server that it talks to, so the copy is only for when that is away. */
async function newest(request, kept) {
  const copy = await kept;
  if (!copy) return fetch(request);
  if (request.mode !== "navigate" && performance.now() - silentSince < 10 * PATIENCE_MS)
    return copy;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fetch(request).catch(() => {}), late]);
  const served = answer && answer.status < 500;
  silentSince = served ? Number.NEGATIVE_INFINITY : performance.now();
  return served ? answer : copy;
}
