// Serves a built site under a sub-path, as a static host would.
import { createServer } from "node:http";
import sirv from "sirv";

const SUB_PATH = "/some/sub-path/";

/** Starts on a free port. `serve` switches to another folder, as a new release would. */
export async function startServer(folder = "dist", subPaths = [SUB_PATH]) {
  let files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    const subPath = subPaths.find((path) => request.url.startsWith(path));
    if (!subPath) return response.writeHead(404).end();
    request.url = request.url.slice(subPath.length - 1);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${subPaths[0]}`,
    serve: (next) => (files = sirv(next, { dev: true })),
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
