// Says when the timer has ended a mime.

import { useLayoutEffect } from "../../browser/preact.js";
import { say } from "../../browser/sound.js";

export const useTimeCall = (view) => useLayoutEffect(() => void (view?.timed_out && say("Time!")), [view?.timed_out]);
