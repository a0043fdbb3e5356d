// The one way in to the vendored Preact and htm.

export { html, render, useEffect, useLayoutEffect, useRef, useState } from "../../vendor/preact-htm.js";
