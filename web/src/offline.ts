// The service worker: it keeps one whole version of the app, and answers from that.

interface Lifecycle extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Fetching extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

// TypeScript cannot have the types of a page and of a service worker in one project.
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: Lifecycle) => void): void;
  addEventListener(type: "fetch", listener: (event: Fetching) => void): void;
};

const { scope } = worker.registration;
/** Other folders of the same host have caches of their own. */
const PREFIX = `ludo-replay ${scope} `;
const CACHE = PREFIX + APP_VERSION;

async function install(): Promise<void> {
  // Some hosts redirect index.html to its folder, and a redirected answer cannot open a page.
  const requests = APP_FILES.map((name) => new Request(name === "index.html" ? scope : name, { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
  await worker.skipWaiting();
}

/** The version before stays, for the tabs that still run it. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const options = { ignoreVary: true };
  return (await caches.match(address, { ...options, cacheName: CACHE })) ?? (await caches.match(request, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
