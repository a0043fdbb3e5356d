export { html, render, useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact-htm.js";
