"""Reads a finished video back, with none of our own code."""

import av
import numpy as np

#: Blue, green and red. No room and no title card is mostly one of these.
TINTS = {"red": (0, 0, 255), "blue": (255, 0, 0), "violet": (255, 0, 255), "cyan": (255, 255, 0)}
LIGHT = (255, 255, 255)


def pictures(path):
    """Each frame's time, and the frame at a tenth of its size."""
    with av.open(str(path)) as container:
        return [
            (
                one.time,
                one.to_ndarray(width=one.width // 10, height=one.height // 10, format="bgr24"),
            )
            for one in container.decode(video=0)
        ]


def share_of(image, tint):
    return (np.abs(image.astype(int) - tint).max(axis=2) < 78).mean()


def stretches(frames, tint):
    """The start and end of each run of frames that are mostly this colour."""
    times = np.array([*(time for time, _ in frames), 2 * frames[-1][0] - frames[-2][0]])
    on = [False, *(share_of(image, tint) > 0.6 for _, image in frames), False]
    return times[np.flatnonzero(np.diff(on))].reshape(-1, 2).tolist()


def sound(path):
    """The samples, and their rate."""
    with av.open(str(path)) as container:
        heard = [*container.decode(audio=0)]
    silence = np.zeros(round(max(heard[0].time, 0) * heard[0].rate))
    return np.concatenate([silence, *(one.to_ndarray()[0] for one in heard)]), heard[0].rate


def beeps(path):
    """When each begins."""
    samples, rate = sound(path)
    loud = np.flatnonzero(np.abs(samples) > 0.4 * np.abs(samples).max()) / rate
    return loud[np.diff(loud, prepend=-1) > 0.2].tolist()
