// The entry point of the host's page: loads the catalogue, then draws the screen that the address names.

import { html, render } from "./browser/preact.js";
import "./browser/presses.js";
import { Router } from "./host/router.js";
import { moveOldSetups } from "./players/old-setups.js";
import { refreshCatalogue } from "./server/catalogue.js";

async function start() {
  try {
    await refreshCatalogue();
    await moveOldSetups();
    render(html`<${Router} />`, document.body);
  } catch (error) {
    render(html`<p class="notice" role="alert">${error.message}</p>`, document.body);
    setTimeout(start, 2000);
  }
}

start();
