// What the link that opened this page holds: the room code, and perhaps the secret for the remote.

import { store } from "../browser/store.js";

export const codeInLink = () => location.hash.slice(1).split(".")[0];

export const remoteSecret = store(null);

/** The secret leaves the address at once, so that a link that is passed on does not hold it. */
function takeSecret() {
  const [code, secret] = location.hash.slice(1).split(".");
  if (!secret) return;
  history.replaceState(null, "", `#${code}`);
  remoteSecret.set(secret);
}

takeSecret();
addEventListener("hashchange", takeSecret);
