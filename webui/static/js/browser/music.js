// The tune that the server makes. It plays during a game, and ducks under every call.

import { useEffect } from "./preact.js";
import { calling, muted, speakers } from "./sound.js";
import { savedStore } from "./store.js";

export const musicOn = savedStore("music", true);

const LEVELS = { full: 0.22, soft: 0.09, ducked: 0.02 };
const DUCK_SECONDS = 0.03;
const RISE_SECONDS = 0.5;

let tune;
let volume;

async function fetchTune(audio) {
  const answer = await fetch("/music.wav");
  return audio.decodeAudioData(await answer.arrayBuffer());
}

/** `level` is "full", "soft" while somebody mimes, or nothing. Returns what is heard. */
export function useMusic(level) {
  const audio = speakers.use();
  const [wanted, silent, ducked] = [musicOn.use(), muted.use(), calling.use() > 0];
  const heard = audio && level && wanted && !silent ? (ducked ? "ducked" : level) : "off";
  const playing = heard !== "off";

  useEffect(() => {
    if (!playing) return;
    const source = new AudioBufferSourceNode(audio, { loop: true });
    let stopped = false;
    volume = new GainNode(audio, { gain: 0 });
    source.connect(volume).connect(audio.destination);
    (tune ??= fetchTune(audio)).then((buffer) => stopped || Object.assign(source, { buffer }).start(), () => (tune = null));
    return () => {
      stopped = true;
      if (source.buffer) source.stop();
    };
  }, [playing]);
  useEffect(() => {
    if (playing) volume.gain.setTargetAtTime(LEVELS[heard], audio.currentTime, ducked ? DUCK_SECONDS : RISE_SECONDS);
  }, [heard]);
  return heard;
}
