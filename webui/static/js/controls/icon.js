// Line icons, by name.

import { html } from "../browser/preact.js";

const ICONS = {
  tick: "M4 13l5 5L20 6",
  cross: "M6 6l12 12M18 6L6 18",
  alert: "M12 4v10M12 19.5v.1",
  query: "M7.5 8.5a4.5 4.5 0 1 1 6.5 4c-1.3.7-2 1.3-2 2.5M12 20v.1",
  pause: "M8 5v14M16 5v14",
  dots: "M5 12v.1M12 12v.1M19 12v.1",
  people: "M12 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M5 20c1-7 13-7 14 0",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9c2 2 2 4 0 6M19 6c4 4 4 8 0 12",
  mute: "M3 9v6h4l5 4V5L7 9zM17 9l5 6M22 9l-5 6",
  music: "M9 18V5l11-2v13M9 18a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M20 16a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0",
  "no-music": "M9 18V9M12 4.5l8-1.5v12M9 18a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M3 3l18 18",
  film: "M3 5h18v14H3zM10 9v6l5-3z",
  cup: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 4 2 5 4 5M17 6h3.5c0 4-2 5-4 5M12 14v6M8 20h8",
  camera: "M3 7h12v11H3zM15 11l6-3v9l-6-3",
  sliders: "M4 7h16M4 17h16M9 4v6M16 14v6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  play: "M7 4.5v15l12-7.5z",
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  previous: "M18 5l-7 7 7 7M6 5v14",
  next: "M6 5l7 7-7 7M18 5v14",
  loop: "M17 3l3 3-3 3M20 6H9a5 5 0 0 0-5 5M7 21l-3-3 3-3M4 18h11a5 5 0 0 0 5-5",
  down: "M12 3v12M7 11l5 5 5-5M4 21h16",
  bin: "M4 7h16M9 3h6M6 7l1 14h10l1-14",
  phone: "M8 2.5h8a1.5 1.5 0 0 1 1.5 1.5v16a1.5 1.5 0 0 1-1.5 1.5H8A1.5 1.5 0 0 1 6.5 20V4A1.5 1.5 0 0 1 8 2.5zM12 17.5v.1",
  tree: "M12 21v-8M8 16a4.5 4.5 0 0 1-1.5-8.5 5.6 5.6 0 0 1 11 0A4.5 4.5 0 0 1 16 16",
  wand: "M4 20L15 9M17 3v2M21 7h-2M20 13v.1M11 4v.1",
};

export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
