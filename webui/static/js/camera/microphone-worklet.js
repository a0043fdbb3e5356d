// Runs on the audio thread: gathers the microphone's samples into pieces of 16 bits.

const PIECE_SECONDS = 0.25;

registerProcessor(
  "pieces",
  class extends AudioWorkletProcessor {
    samples = new Int16Array(128 * Math.round((PIECE_SECONDS * sampleRate) / 128));
    filled = 0;

    process([[heard]]) {
      for (const sample of heard ?? []) {
        this.samples[this.filled++] = 32767 * Math.max(-1, Math.min(sample, 1));
        if (this.filled < this.samples.length) continue;
        this.port.postMessage({ samples: this.samples, ended: currentTime + heard.length / sampleRate });
        this.filled = 0;
      }
      return true;
    }
  },
);
