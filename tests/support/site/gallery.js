// Plays the gallery's examples. `frame` is a page or a frame, of Playwright or of Puppeteer.

/** Waits until the example's status matches, and fails if it says that it cannot run. */
export async function says(frame, pattern) {
  const matches = (source) => {
    const { textContent } = document.getElementById('status');
    if (document.body.classList.contains('failed')) throw new Error(textContent);
    return new RegExp(source).test(textContent);
  };
  await frame.waitForFunction(`(${matches})(${JSON.stringify(pattern.source)})`);
}

/** What each says by itself, where to click as a share of its picture, and what it then says. */
export const PLAYS = {
  castle: [/^[1-9]\d\d+ of \d+ blocks are down/],
  arches: [/and 0 have fallen/, [0.5, 0.445], /and [1-9]\d* have fallen/],
  temple: [/^45 of 45 /, [0.565, 0.57], /^([0-3]?\d|4[0-4]) of 45 /],
  fire: [/^([3-9]|\d\d) blocks are burning/],
  bridge: [/^17 hinges bear up to [1-9]\d kN/],
  // It is 50 cm thick, and 0.4 times as dense as water.
  water: [/draws 20 cm/],
  hills: [/^On its feet, [12]\.\d m up/],
  rewind: [/^Tick \d{3}: \w{16}\. 0 repeated/, [0.05, 24 / 420], /\. [1-9]\d* repeated/],
  robot: [/^It holds [1-9]\d+ balls/],
  react: [/^144 bricks/, [0.5, 0.6], /^(\d?\d|1[0-3]\d|14[0-3]) bricks/],
  babylon: [/^0 of /, [0.5, 0.7], /^[1-9]\d\d+ of /],
  worker: [/^0 of 386 /, [0.5, 0.52], /^[1-9]\d\d of 386 /],
};

export const VIEWPORT = { width: 460, height: 420 };

/** `page` shows the example alone, at `VIEWPORT`. */
export async function play(page, name) {
  const [before, point, after] = PLAYS[name];
  await says(page, before);
  if (!point) return;
  await page.mouse.click(point[0] * VIEWPORT.width, point[1] * VIEWPORT.height);
  await says(page, after);
}
