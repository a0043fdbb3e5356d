// Talks to the server. A failure always has a `code` and a message for the host.

export class Refused extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** A phone says who it is with `headers`, and has its own words for a lost connection. */
export const connection = { headers: {}, offline: "The referee has stopped. Start posejudge again to carry on." };

async function request(path, options) {
  let response;
  let answer;
  try {
    response = await fetch(`/api/${path}`, { ...options, headers: { ...connection.headers, ...options?.headers } });
    answer = await response.json().catch((error) => (response.ok ? Promise.reject(error) : {}));
  } catch {
    throw new Refused("offline", connection.offline);
  }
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
