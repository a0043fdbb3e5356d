// The server's cards, body parts and presets.

import { get } from "./api.js";

export const catalogue = { cards: {}, parts: [], presets: [] };
export const refreshCatalogue = async () => Object.assign(catalogue, await get("catalogue"));
