// Calls to the server. docs/api.md describes the routes.

/**
 * Sends a request, and throws the server's reason if it is refused.
 * @param {string} route such as "sudoku/solve"
 * @param {object | Blob} request
 * @param {AbortSignal} signal
 * @param {Record<string, string>} [headers]
 */
export async function send(route, request, signal, headers = {}) {
  const content = request instanceof Blob
    ? { body: request, headers }
    : { body: JSON.stringify(request), headers: { "Content-Type": "application/json", ...headers } };
  const response = await fetch(`api/v1/${route}`, { method: "POST", signal, ...content }).catch((error) => {
    throw signal.aborted ? error : new Error("the server does not answer; is “ninefold serve” still running?");
  });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

/**
 * @param {string} route
 * @param {object | Blob} request
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export async function call(route, request, signal) {
  return (await send(route, request, signal)).json();
}

/**
 * Calls a route that reports its progress, a JSON line at a time.
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal} signal
 * @param {(progress: any) => void} onProgress
 * @returns {Promise<any>} the last line
 */
export async function callWithProgress(route, request, signal, onProgress) {
  const response = await send(route, request, signal, { Accept: "application/x-ndjson" });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk; (chunk = await reader?.read()) && !chunk.done; ) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const report of lines.map((line) => JSON.parse(line))) {
      if (report.status !== "searching") return report;
      onProgress(report);
    }
  }
  throw new Error("the server stopped before it had an answer");
}
