// Takes the place of static/js/solver/worker.js in the site of quick.py.
export async function startWorker() {
  const address = `solver/${crypto.randomUUID()}`;
  return {
    async call(request) {
      const response = await fetch(address, { method: "POST", body: JSON.stringify(request) });
      return response.json();
    },
    async install() {},
    stop() {},
  };
}
