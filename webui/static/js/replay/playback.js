// Plays a saved turn by its own frames, so that what is drawn is always the frame on the screen.

import { useEffect, useLayoutEffect, useRef, useState } from "../browser/preact.js";
import { muted } from "../browser/sound.js";
import { indexAt, turnPath } from "./saved-turn.js";

/** `loop` is a stretch, [from, to], to play over and over. */
export function usePlayback({ about, times }, { speed = 1, loop = null } = {}) {
  const [video] = useState(() =>
    Object.assign(document.createElement("video"), { muted: true, playsInline: true, preload: "auto" }),
  );
  const [frame, setFrame] = useState(0);
  const [playing, setPlaying] = useState(false);
  const [broken, setBroken] = useState(false);
  const looping = useRef();
  looping.current = loop;
  // Keys come faster than the screen is drawn.
  const latest = useRef(0);
  const show = (index) => setFrame((latest.current = index));

  function toFrame(wanted) {
    const index = Math.min(Math.max(wanted, 0), times.length - 1);
    const lasts = (times[index + 1] ?? times[index] + 0.01) - times[index];
    video.currentTime = times[index] - times[0] + lasts / 2;
    show(index);
  }
  const seek = (time) => toFrame(indexAt(times, time));
  const play = () => video.play().catch(() => {});

  useLayoutEffect(() => {
    let watching;
    function onFrame(_, shown) {
      const time = times[0] + (shown?.mediaTime ?? video.currentTime);
      if (!video.paused && !video.seeking) show(indexAt(times, time));
      if (!video.paused && looping.current && time >= looping.current[1]) seek(looping.current[0]);
      watching = video.requestVideoFrameCallback?.(onFrame) ?? requestAnimationFrame(onFrame);
    }
    video.onplay = video.onpause = () => setPlaying(!video.paused);
    video.onerror = () => setBroken(true);
    video.onended = () => looping.current && (seek(looping.current[0]), play());
    video.src = `/api/${turnPath(about.name)}/video.mp4`;
    onFrame();
    return () => {
      if (video.cancelVideoFrameCallback) video.cancelVideoFrameCallback(watching);
      else cancelAnimationFrame(watching);
      video.onerror = null;
      video.removeAttribute("src");
      video.load();
    };
  }, []);
  useEffect(() => void (video.playbackRate = video.defaultPlaybackRate = speed), [speed]);
  // A browser will not play sound on a page that nobody has touched.
  const audible = !muted.use() && speed === 1 && Boolean(navigator.userActivation?.hasBeenActive);
  useEffect(() => void (video.muted = !audible), [audible]);

  function pause() {
    video.pause();
    toFrame(latest.current);
  }
  return {
    video,
    frame,
    time: times[frame],
    playing,
    broken,
    seek,
    play,
    pause,
    toggle: () => (video.paused ? play() : pause()),
    step(frames) {
      video.pause();
      toFrame(latest.current + frames);
    },
  };
}
