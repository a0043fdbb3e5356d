// Talks to the server. A failure always has a `code` and a message for the host.

import { store } from "../browser/store.js";

export class Refused extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** A phone says who it is with `headers`, and has its own words for a lost connection. */
export const connection = { headers: {}, offline: "The referee has stopped. Start posejudge again to carry on." };

/** True from a request that got no answer until the next that gets one. */
export const offline = store(false);

const RETRY_MS = 1000;
let asking;

function loseTouch() {
  offline.set(true);
  asking ??= setInterval(() => fetch("/ping", { signal: AbortSignal.timeout?.(5 * RETRY_MS) }).then(regainTouch, () => {}), RETRY_MS);
}

function regainTouch() {
  clearInterval(asking);
  asking = null;
  if (offline.get()) offline.set(false);
}

/** A request that the page itself calls off with this reason says nothing of the connection. */
export const UNWANTED = "unwanted";

async function request(path, options) {
  let response;
  let answer;
  try {
    response = await fetch(`/api/${path}`, { ...options, headers: { ...connection.headers, ...options?.headers } });
    answer = await response.json().catch((error) => (response.ok ? Promise.reject(error) : {}));
  } catch {
    if (options?.signal?.reason !== UNWANTED) loseTouch();
    throw new Refused("offline", connection.offline);
  }
  regainTouch();
  if (response.ok) return answer;
  throw new Refused(answer.code ?? "failed", answer.message ?? "The referee could not do that.");
}

export const get = (path, signal) => request(path, { signal });

export const post = (path, body, signal) =>
  request(path, {
    signal,
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });

export const postBytes = (path, bytes) => request(path, { method: "POST", body: bytes });
