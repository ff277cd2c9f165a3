// The phone's share sheet posts pictures here. They wait in memory for the page, and are not stored.
const SHARE_PATIENCE = 60_000; // ms
let shared = null; // { files, release }

async function receive(event) {
  const files = (await event.request.formData()).getAll("pictures");
  // The browser may stop a worker that has nothing left to wait for.
  const collected = new Promise((release) => {
    shared = { files, release };
    setTimeout(release, SHARE_PATIENCE);
  });
  const forget = () => {
    if (shared?.files === files) shared = null;
  };
  event.waitUntil(collected.then(forget));
  return Response.redirect(`${self.registration.scope}?shared`, 303);
}

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "POST" && url === `${self.registration.scope}share`) {
    event.respondWith(receive(event));
  }
});

self.addEventListener("message", (event) => {
  if (event.data !== "shared") return;
  event.ports[0].postMessage(shared?.files ?? []);
  shared?.release();
});
