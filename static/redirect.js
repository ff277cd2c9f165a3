// A service worker for the site's address without its last slash, which sw.js cannot reach.
self.addEventListener("fetch", (event) => {
  const address = new URL(event.request.url);
  if (address.origin + address.pathname !== self.registration.scope) return;
  address.pathname += "/";
  event.respondWith(Response.redirect(address));
});
