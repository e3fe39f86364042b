// Serves a built site under a sub-path, as a static host would.
import { createServer } from "node:http";
import sirv from "sirv";

const SUB_PATH = "/some/sub-path/";

/** Starts on a free port. `serve` switches to another folder, as a new release would. */
export async function startServer(folder = "dist") {
  let files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    serve: (next) => (files = sirv(next, { dev: true })),
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
