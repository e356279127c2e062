// The builder's marks. Those on blocks are patterns, since any plain colour looks like some material or some stress.
/** @import { Plot } from '../design.js' */
import { BoxGeometry, CanvasTexture, Group, Mesh, MeshBasicMaterial, RepeatWrapping, SRGBColorSpace } from 'three';
import { make } from '../../common/dom.js';

const TEXELS = 64;

/** @type {(ground: string, ink: string, width: number, path: string) => CanvasTexture} In a square of side 1. */
function pattern(ground, ink, width, path) {
  const canvas = make('canvas', { width: TEXELS, height: TEXELS });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  Object.assign(pen, { fillStyle: ground, strokeStyle: ink, lineWidth: width });
  pen.scale(TEXELS, TEXELS);
  pen.fillRect(0, 0, 1, 1);
  pen.stroke(new Path2D(path));
  return Object.assign(new CanvasTexture(canvas), {
    colorSpace: SRGBColorSpace,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
  });
}

export const CROSS = pattern('#1d0612', '#ff3b30', 0.2, 'M0 0L1 1M1 0L0 1');
export const STRIPES = pattern('#6a1fd0', '#ffffff', 0.12, 'M-1 1L1 -1M-1 1.5L1.5 -1M-1 2L2 -1M0 1.5L1.5 0M0 2L2 0');

const UNIT_BOX = new BoxGeometry().translate(0, 0.5, 0);
const MIRROR_COLOR = 0x19e3ff;
const LINE = new MeshBasicMaterial({ color: MIRROR_COLOR });
const SHEET = new MeshBasicMaterial({ color: MIRROR_COLOR, transparent: true, opacity: 0.07, depthWrite: false });
/** Metres. */
const [LINE_WIDTH, LINE_HEIGHT, SHEET_WIDTH] = [0.22, 0.06, 0.04];

/** Each mirror as a line across the plot, and a faint sheet above it that shows where it cuts the build. */
export class MirrorLines extends Group {
  /** @type {(axes: readonly ('x' | 'z')[], plot: Plot, height: number) => void} */
  mark(axes, { min, max }, height) {
    const length = max.x - min.x + 1;
    this.clear();
    this.position.y = min.y - 0.5;
    for (const axis of axes) {
      const [line, sheet] = [new Mesh(UNIT_BOX, LINE), new Mesh(UNIT_BOX, SHEET)];
      line.scale.set(length, LINE_HEIGHT, length)[axis] = LINE_WIDTH;
      sheet.scale.set(length, height, length)[axis] = SHEET_WIDTH;
      this.add(line, sheet);
    }
  }
}
