// Draws the Gorilla's joints over a video. The numbers are the pose model's.

const LIMBS = {
  body: { chain: [11, 12, 24, 23, 11], tip: [11, 12, 23, 24] },
  head: { chain: [], tip: [7, 8] },
  "left-hand": { chain: [11, 13, 15, 19], tip: [15] },
  "right-hand": { chain: [12, 14, 16, 20], tip: [16] },
  "left-leg": { chain: [23, 25, 27, 31], tip: [27] },
  "right-leg": { chain: [24, 26, 28, 32], tip: [28] },
};
// In rising order of what matters, since two cards may point at one limb.
const COLOURS = { waiting: "#ffd23f", held: "#5fe08b", slipping: "#ffb020", dropped: "#ff5040" };
const RANK = Object.keys(COLOURS);

export function drawSkeleton(canvas, joints, statuses, mirrored = true) {
  const pen = canvas.getContext("2d");
  pen.clearRect(0, 0, canvas.width, canvas.height);
  if (!joints) return;
  const points = joints.map((at) => at && [(mirrored ? 1 - at[0] : at[0]) * canvas.width, at[1] * canvas.height]);
  const states = {};
  for (const { limb, state } of statuses) {
    if (RANK.indexOf(state) > RANK.indexOf(states[limb])) states[limb] = state;
  }
  const unit = canvas.height / 140;
  pen.lineCap = pen.lineJoin = "round";
  function stroke(path, colour, width) {
    for (const [style, extra] of [["#2a1a0e", 0.8], [colour, 0]]) {
      Object.assign(pen, { strokeStyle: style, lineWidth: (width + extra) * unit });
      pen.stroke(path);
    }
  }
  for (const [limb, { chain, tip }] of Object.entries(LIMBS)) {
    const path = new Path2D();
    chain.forEach((joint, index) => {
      const [from, to] = [points[chain[index - 1]], points[joint]];
      if (!from || !to) return;
      path.moveTo(...from);
      path.lineTo(...to);
    });
    const colour = COLOURS[states[limb]];
    stroke(path, colour ?? "#fff6df", colour ? 1.6 : 0.6);
    const ends = tip.map((joint) => points[joint]).filter(Boolean);
    const ringed = states[limb] === "dropped" || (limb === "head" && colour);
    if (!ringed || !ends.length) continue;
    const [x, y] = [0, 1].map((axis) => ends.reduce((sum, at) => sum + at[axis], 0) / ends.length);
    const ring = new Path2D();
    ring.arc(x, y, 11 * unit, 0, 2 * Math.PI);
    stroke(ring, colour, states[limb] === "dropped" ? 1.8 : 0.9);
  }
}
