// Vibrates the phone when its player has something to do.

import { useEffect } from "../browser/preact.js";

/** Buzzes for each new thing that the player has to do. A browser allows it only after a first touch. */
export function useBuzz(task) {
  useEffect(() => void (task && navigator.userActivation?.hasBeenActive && navigator.vibrate?.(60)), [task]);
}
