// Good arguments for the functions of `mangonel/react`. Its components have tests of their own.
import { Physics, RigidBody } from 'mangonel/react';
import { createElement as h, useRef } from 'react';
import { openRoot } from '../react/root.js';
import { none } from './samples.js';

/** Stands for a ref to a body of the world in which the hook is called. */
const BODY_REF = new (class BodyRef {})();

export const REACT_EXAMPLES = {
  interactionGroups: [[0, 1], [2]],
  useBeforePhysicsStep: [none],
  useAfterPhysicsStep: [none],
  usePhysicsEvent: ['collapse', none],
  useJoint: [null, BODY_REF, { type: 'hinge', anchor: [0, 1, 0], axis: [0, 0, 1], friction: 1 }],
};

async function callInComponent(hook, args) {
  function Caller() {
    const ref = useRef(null);
    hook(...args.map((each) => (each === BODY_REF ? ref : each)));
    return h(RigidBody, { ref, colliders: false });
  }
  const root = await openRoot();
  try {
    await root.render(h(Physics, null, h(Caller)));
    await root.frames(1);
  } finally {
    await root.close();
  }
}

/** React's `act` takes one caller at a time. */
let queue = Promise.resolve();

/** A function that calls a hook in a component, runs a frame, and rejects with what the component threw. */
export const inComponent =
  (hook) =>
  (...args) => {
    const outcome = queue.then(() => callInComponent(hook, args));
    queue = outcome.catch(() => {});
    return outcome;
  };
