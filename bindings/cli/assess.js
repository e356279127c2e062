import { engineFrom } from '../formats/index.js';
import { init, SiegeWorld, StructureEngine } from '../index.js';
import { readInfo } from '../replay/tables.js';
import { MAX_FILE_BYTES } from '../runtime/abi.js';
import { STRUCTURE_MODEL } from '../structure/abi.js';
import { cellName, namesPiece } from '../structure/cells.js';
import { choice, SWITCH, wholeNumber } from './arguments.js';
import { openFile } from './files.js';
import { describeReading, levelIn, refuseModelOptions } from './level-file.js';
import { MODEL_OPTIONS } from './model-file.js';
import { count, counted, nounFor, print } from './report.js';

/** From the best. */
const GRADES = ['S', 'A', 'B', 'C', 'F'];
const SAVE_SIGNATURE = 'MNGL';
const MOST_TIPPING_SHOWN = 5;

/**
 * @param {string} path
 * @param {Buffer} bytes A level, a model or a save.
 * @param {{ joinLoose: boolean } & import('./model-file.js').ModelOptions} options
 * @returns {Promise<{ engine: StructureEngine, level?: Partial<import('./level-file.js').OpenedLevel> }>}
 */
async function openDesign(path, bytes, { joinLoose, ...ofModel }) {
  if (bytes.toString('latin1', 0, SAVE_SIGNATURE.length) === SAVE_SIGNATURE) {
    refuseModelOptions(path, ofModel);
    return {
      engine: readInfo(bytes).kind === 'siege' ? SiegeWorld.load(bytes).structure : StructureEngine.load(bytes),
    };
  }
  const level = await levelIn(path, bytes, ofModel);
  return { engine: engineFrom(level, { joinLoose, blockSize: ofModel.blocks }), level };
}

/** @param {import('../runtime/checks.js').Vector} node */
const nodeName = (node) => (namesPiece(node) ? `piece ${node.x}` : cellName(node));

/** @type {(label: string, texts: string[]) => import('./report.js').Line[]} */
const listed = (label, texts) => (texts.length > 0 ? texts : ['none']).map((text, i) => [i === 0 ? label : '', text]);

/** @param {ReturnType<StructureEngine['tipping']>} tipping */
function describeTipping(tipping) {
  const lines = tipping.slice(0, MOST_TIPPING_SHOWN).map((each) => {
    const way = `x ${each.dirX.toFixed(2)}, z ${each.dirZ.toFixed(2)}`;
    return `the structure at ${nodeName(each)} goes over towards ${way}`;
  });
  return tipping.length > lines.length ? [...lines, `and ${count(tipping.length - lines.length)} more`] : lines;
}

/** @type {import('./arguments.js').Command} */
export const ASSESS = {
  summary: 'grade a level, and find its weak points',
  help: `Usage: mangonel assess FILE [options]

Judges a level, a .glb or .gltf model, or the structure in a save, just as it is: nothing is dropped or strengthened. It
gives the grade, the blocks or pieces on which most others depend, and what would tip over or has no support.

Options:
  --min-grade G    exit with status 1 unless the grade is G or better (${GRADES.join(', ')}), and nothing
                   tips or is unsupported
  --model M        flow or elastic (flow, or the file's own)
  --join-loose     in a level, hold up blocks that touch only along edges, at corners or through fittings
  --height M       scale a model to so many metres tall
  --blocks M       build a model of blocks, so many metres on a side, and not of pieces
  --weak-points N  how many to list (5)
  --json           print one JSON object`,
  operands: ['FILE'],
  options: {
    'min-grade': choice(GRADES),
    model: choice([...STRUCTURE_MODEL.choices]),
    'weak-points': wholeNumber(10_000, 5),
    'join-loose': SWITCH,
    ...MODEL_OPTIONS,
    json: SWITCH,
  },
  async run(
    [path],
    { 'min-grade': minGrade, 'weak-points': most, model, 'join-loose': joinLoose, json, height, blocks },
  ) {
    await init();
    const { engine, level = {} } = await openFile(path, MAX_FILE_BYTES, (bytes) =>
      openDesign(path, bytes, { joinLoose, height, blocks }),
    );
    const { leftOut = [], unknown = [], skippedLayers, missingImages } = level;
    const pieceCount = engine.getPieces().length;
    const noun = nounFor(engine.size - pieceCount, pieceCount);
    engine.configure({ model });
    const assessment = engine.assess();
    const { grade, peakPercent, avgPercent, overloadedCount } = assessment;
    const [weakPoints, tipping, unsupported] = [engine.weakPoints(most), engine.tipping(), engine.unsupported()];
    const faults = [
      GRADES.indexOf(grade) > GRADES.indexOf(minGrade) && `the grade is below ${minGrade}`,
      assessment.unconverged && 'a solve did not converge',
      tipping.length > 0 && 'something tips',
      unsupported.length > 0 && 'something is unsupported',
    ].filter(Boolean);
    const passed = minGrade === undefined ? undefined : faults.length === 0;

    const facts = {
      weakPoints,
      tipping,
      unsupported: unsupported.length,
      leftOut,
      unknown,
      skippedLayers,
      missingImages,
      passed,
    };
    print(json, { nodes: engine.size, ...assessment, ...facts }, [
      ['Nodes', count(engine.size)],
      ...describeReading(level),
      ['Grade', `${grade} (peak stress ${count(peakPercent)}%, mean ${count(avgPercent)}%)`],
      ['Unsolved', assessment.unconverged === true && 'a solve did not converge, so the grade is no answer'],
      ['Overloaded', counted(overloadedCount, noun)],
      [
        'Unsupported',
        unsupported.length > 0 && `${counted(unsupported.length, noun)}, from ${nodeName(unsupported[0])}`,
      ],
      ...listed(
        'Weak points',
        weakPoints.map((each) => `${counted(each.count, noun)} would fall without ${nodeName(each)}`),
      ),
      ...listed('Tipping', describeTipping(tipping)),
      ['Verdict', passed !== undefined && (passed ? 'passed' : `failed: ${faults.join(', and ')}`)],
    ]);
    return passed;
  },
};
