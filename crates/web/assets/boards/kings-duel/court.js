// The people on the cards. A court figure is the upper half of a portrait, 50 wide and 56 high.

const [GOLD, RED, BLUE, GREEN, SKIN] = ["#eab53a", "#c4262e", "#27509b", "#24794d", "#fbdcba"];

/** @param {string} fill @param {string} path */
const shape = (fill, path) => `<path d="${path}" fill="${fill}"/>`;
/** @param {string} fill @param {number} x @param {number} y @param {number} radius */
const dot = (fill, x, y, radius) => `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
/** @param {string[]} parts */
const inked = (...parts) => `<g stroke="#2a2030" stroke-width=".8" stroke-linecap="round">${parts.join("")}</g>`;

/** @param {string} colour @param {string} lining */
const robe = (colour, lining) =>
  shape(colour, "M-24 0V-8Q-22-17-8-20H8Q22-17 24-8V0Z") +
  shape(lining, "M-8-20H8L5 0H-5Z") +
  shape(GOLD, "M-8-20-13-18.5-9 0H-5ZM8-20 13-18.5 9 0H5Z");

const HEAD =
  shape(SKIN, "M-8-41H8V-31Q8-21 0-21-8-21-8-31Z") +
  shape("none", "M-5.5-36h3.5M2-36h3.5M0-33.5-1-29.5H.8") +
  dot("#2a2030", -3.7, -33.5, 0.6) +
  dot("#2a2030", 3.7, -33.5, 0.6);
const LIPS = `<path d="M-2.2-26.3Q0-24.6 2.2-26.3" fill="${RED}" stroke="${RED}"/>`;

/** @type {Record<string, string>} */
export const COURT = {
  K: inked(
    shape("#d5dae2", "M17.5-16V-47L19.5-52 21.5-47V-16Z"),
    robe(RED, BLUE),
    shape(GOLD, "M14.5-19h10v3h-10ZM18-16h3v9h-3Z"),
    shape("#e9e6e0", "M-9-41Q-15-30-13-22H13Q15-30 9-41Z"),
    HEAD,
    shape("#e9e6e0", "M-8-30Q-4-26 0-28.5 4-26 8-30 9-18 0-12-9-18-8-30Z"),
    LIPS,
    shape(GOLD, "M-10-40-13-52-6-46 0-54 6-46 13-52 10-40Z"),
    dot(RED, 0, -44, 1.8),
  ),
  Q: inked(
    robe(BLUE, RED),
    shape("#b8622a", "M0-45Q-13-44-12-31-16-20-11-14-6-16-5-22H5Q6-16 11-14 16-20 12-31 13-44 0-45Z"),
    shape(SKIN, "M-4-23-6-18Q0-11 6-18L4-23Z"),
    HEAD,
    LIPS,
    shape(GOLD, "M-9-40-10-48-5-45 0-51 5-45 10-48 9-40Q0-43-9-40Z"),
    dot("#fff", 0, -52, 1.7) + dot("#fff", -10, -49, 1.4) + dot("#fff", 10, -49, 1.4),
    shape(GREEN, "M19-8V-28M19-18Q24-20 23-25 19-23 19-18"),
    dot(RED, 19, -31, 4) + dot(GOLD, 19, -31, 1.4),
  ),
  J: inked(
    shape("#8a5a2b", "M-20.5-10V-44h2V-10Z") + shape("#d5dae2", "M-19.5-54-16.5-45-19.5-41-22.5-45Z"),
    robe(GREEN, RED),
    shape(GOLD, "M-9-41Q-14-30-11-24H11Q14-30 9-41Z"),
    shape("#fff", "M-9-21H9L6-15 0-18-6-15Z"),
    HEAD,
    LIPS,
    shape("#fff", "M5-46Q11-56 22-52 17-45 7-43Z"),
    shape(RED, "M-12-40Q-14-50-1-50 12-50 12-40Z") + shape(BLUE, "M-11-42H11V-39H-11Z"),
  ),
};

export const JESTER = `<g transform="translate(0 52) scale(1.6)">${inked(
  shape("#6a2fb0", "M-9-22-18-9-8-12-6-1 0-10 6-1 8-12 18-9 9-22Z") +
    shape(GOLD, "M-4-22-6-1 0-10V-22ZM4-22 8-12 18-9 9-22Z"),
  HEAD,
  shape("#fff", "M-4.5-27.5Q0-20.5 4.5-27.5Z"),
  shape(GREEN, "M-5-41Q-7-57 5-63 1-55 5-41Z"),
  shape(RED, "M-9-39Q-12-48-17-40-17-60 0-41Z") + shape("#6a2fb0", "M9-39Q12-48 17-40 17-60 0-41Z"),
  shape(GOLD, "M-9-42H9v3.5H-9Z"),
  ...[
    [-17, -38],
    [17, -38],
    [6, -63],
    [-18, -8],
    [18, -8],
    [-6, 0],
    [6, 0],
  ].map(([x, y]) => dot(GOLD, x, y, 2.2)),
)}</g>`;
