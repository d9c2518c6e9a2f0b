// Runs Python off the main thread, so that the page stays responsive during a bot's search.

const STALL_TIMEOUT_MS = 60_000;

// The page terminates this worker when it receives an error.
/** @param {string} code @param {string} detail */
const postError = (code, detail) => postMessage({ code, detail });

/** @type {number} */
let stallTimer;

/** @param {string} file */
function resetStallTimer(file) {
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => postError("stalled", file), STALL_TIMEOUT_MS);
}

// Pyodide hangs if one of its downloads fails, so `fetch` is wrapped to report failures and stalls.
const originalFetch = fetch;
globalThis.fetch = async (url, options) => {
  const file = String(url).split("/").at(-1);
  try {
    resetStallTimer(file);
    const response = await originalFetch(url, options);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const progressStream = new TransformStream({
      transform(chunk, stream) {
        resetStallTimer(file);
        stream.enqueue(chunk);
      },
    });
    return new Response(
      await new Response(response.body.pipeThrough(progressStream)).blob(),
      response,
    );
  } catch (error) {
    postError("download", `${file} (${error.message})`);
    return new Promise(() => {}); // never settles: the page terminates the worker
  }
};

// A Python error's `message` is its traceback, whose last line is "Type: message".
/** @param {Error} error */
const getLastErrorLine = (error) => String(error.message).trim().split("\n").at(-1);

async function startPython() {
  /** @type {string[]} */
  const names = await (await fetch("python/archives.json")).json();
  const [pyodide, ...archives] = await Promise.all([
    import("./pyodide/pyodide.mjs").then(({ loadPyodide }) => loadPyodide()),
    ...names.map(async (name) => (await fetch(`python/${name}`)).arrayBuffer()),
  ]);
  clearTimeout(stallTimer);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir });
  return pyodide.pyimport("examples.web.solo");
}

const soloModule = startPython();
soloModule.catch((error) => postError("python", getLastErrorLine(error)));

/** @type {any} A proxy of a Python object. */
let host;

/** @param {any} solo @param {string} command @param {string[]} args */
function runCommand(solo, command, args) {
  if (command === "receive") return host.receive(...args);
  if (command !== "open") return solo[command](...args);
  host?.destroy();
  host = solo.Solo(...args);
  return host.open();
}

// Each reply has the `id` of its request.
onmessage = async ({ data: { id, command, args } }) => {
  try {
    const replies = runCommand(await soloModule, command, args);
    for (const reply of replies) postMessage({ id, reply });
    replies.destroy();
  } catch (error) {
    postError("python", getLastErrorLine(error));
  }
};
