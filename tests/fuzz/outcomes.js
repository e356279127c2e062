// What a target may make of an input: it is accepted or refused, and anything else is a finding.
import { MangonelError } from 'mangonel';

/** A larger level is sound too, but besieging it would spend the fuzzer's time on physics. */
export const MOST_BLOCKS_BESIEGED = 5000;

export async function refusable(run, isRefusal = (error) => error instanceof MangonelError) {
  try {
    await run();
    return 'accepted';
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return 'refused';
  }
}

class LateFailure extends Error {}

/** For what must work once an input has been accepted. Even a refusal is then a finding. */
export async function afterwards(run) {
  try {
    return await run();
  } catch (cause) {
    throw new LateFailure(`It was accepted, and then: ${cause.stack}`);
  }
}
