import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stressColor } from 'mangonel/mesh';
import { Color } from 'three';

/** On linear RGB, from Machado, Oliveira and Fernandes (2009), at full severity. */
const VISIONS = {
  typical: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deuteranopia: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritanopia: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};
/** Linear sRGB to CIE XYZ, each row over that of white. */
const TO_XYZ = [0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728];
/** In CIELAB, where 2.3 is just noticeable. */
const PLAINLY_DIFFERENT = 20;

const times = (matrix, vector) =>
  [0, 3, 6].map((row) => vector.reduce((sum, each, i) => sum + matrix[row + i] * each, 0));

function labOf(hex, vision) {
  const seen = times(vision, new Color(hex).toArray()).map((each) => Math.min(1, Math.max(0, each)));
  const [x, y, z] = times(TO_XYZ, seen).map((t) => (t > 0.008856 ? Math.cbrt(t) : 7.787 * t + 16 / 116));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

for (const [name, vision] of Object.entries(VISIONS)) {
  test(`with ${name} vision, stresses a quarter apart differ plainly, and so does overload from all`, () => {
    const assertApart = (...stresses) => {
      const [a, b] = stresses.map((stress) => labOf(stressColor(stress), vision));
      const distance = Math.hypot(...a.map((each, i) => each - b[i]));
      assert.ok(distance > PLAINLY_DIFFERENT, `${stresses.join(' and ')} are ${distance} apart`);
    };
    for (let low = 0; low <= 40; low++) {
      for (let high = low + 10; high <= 40; high++) assertApart(low / 40, high / 40);
      assertApart(low / 40, 2);
    }
  });
}
