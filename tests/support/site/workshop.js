// The builder's editor without its page, worked by rays as a pointer would work it.
import assert from 'node:assert/strict';
import { StructureEngine } from 'mangonel';
import { StructureView } from 'mangonel/three';
import { Ray, Vector3 } from 'three';
import { Design } from '../../../web/build/design.js';
import { Editor } from '../../../web/build/editor.js';

/** The y of level ground. */
export const G = -0.5;

export const assertNear = (actual, expected, tolerance = 1e-4) =>
  assert.ok(
    [actual].flat().every((each, i) => Math.abs(each - [expected].flat()[i]) <= tolerance),
    `${actual} is not within ${tolerance} of ${expected}`,
  );

export class Workshop {
  /** From a point, the way to the eye. */
  eye = new Vector3(0.2, 30, 0.3);

  constructor(design = new Design(new StructureEngine({ groundY: -1 }))) {
    this.design = design;
    this.engine = design.engine;
    this.view = new StructureView(design.engine);
    this.editor = new Editor(this);
  }

  /** A point's last three numbers, if it has six, are the way to its own eye. */
  rayTo([x, y, z, ...eye]) {
    const point = new Vector3(x, y, z);
    return new Ray(point.clone().add(eye.length > 0 ? new Vector3(...eye) : this.eye)).lookAt(point);
  }

  /** Presses, drags and lets go, and returns any objection. */
  attempt(tool, from, to = from, { shiftKey = false, material = 'stone', ...dials } = {}) {
    const { editor } = this;
    this.view.update();
    Object.assign(editor, { tool, material, dials: { height: 3, width: 1, ...dials } });
    if (!editor.begin(this.rayTo(from), shiftKey))
      return editor.carryOut(editor.intentAt(this.rayTo(from), shiftKey) ?? {});
    editor.drag(this.rayTo(to));
    return editor.carryOut(editor.release());
  }

  /** As `attempt`, but it must work. Returns the new pieces. */
  use(...args) {
    const before = this.design.pieces.length;
    assert.equal(this.attempt(...args), undefined);
    return this.design.pieces.slice(before);
  }

  /** All that an edit can change. */
  get state() {
    return [this.engine.hash(), JSON.stringify(this.design.fittings)];
  }
}
