// A React Three Fiber root in Node, which draws nothing and whose frames a test runs by hand.
import { createRoot, extend } from '@react-three/fiber';
import { init } from 'mangonel';
import { act, Component, createElement, StrictMode, Suspense } from 'react';
import * as THREE from 'three';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;
// Fiber hands errors to this even when a boundary has caught them.
globalThis.reportError = () => {};
globalThis.requestAnimationFrame ??= () => 0;
globalThis.cancelAnimationFrame ??= () => {};
extend(THREE);
// Each root of Fiber makes a clock of a kind that three has deprecated.
THREE.setConsoleFunction((type, message, ...rest) => /Clock/.test(message) || console[type](message, ...rest));

class Boundary extends Component {
  state = { hasFailed: false };
  static getDerivedStateFromError = () => ({ hasFailed: true });

  componentDidCatch(error) {
    this.props.errors.push(error);
  }

  render() {
    return this.state.hasFailed ? null : this.props.children;
  }
}

/** Each of its calls waits until React is idle, and throws what a component has thrown. */
export async function openRoot({ isStrict = false, frameloop = 'never', load = init } = {}) {
  const root = createRoot({});
  const size = { width: 100, height: 100, top: 0, left: 0 };
  const gl = { render() {}, setSize() {}, setPixelRatio() {} };
  await root.configure({ frameloop, size, dpr: 1, gl });
  const errors = [];
  let [store, seconds] = [undefined, 0];
  async function settle(work) {
    await act(async () => work());
    // A provider suspends until this settles, and throws any failure itself.
    await act(() => load().catch(() => {}));
    if (errors.length > 0) throw errors.shift();
  }
  return {
    settle,
    render: (element) =>
      settle(() => {
        const tree = createElement(Boundary, { errors }, createElement(Suspense, null, element));
        store = root.render(isStrict ? createElement(StrictMode, null, tree) : tree);
      }),
    frames: (count, length = 1 / 60) =>
      settle(() => {
        for (let frame = 0; frame < count; frame++) {
          seconds += length;
          store.getState().advance(seconds);
        }
      }),
    close: () => act(async () => root.unmount()),
    get state() {
      return store.getState();
    },
  };
}

/** A root that shows an element for as long as the test lasts. */
export async function mount(context, element, options) {
  const root = await openRoot(options);
  context.after(root.close);
  await root.render(element);
  return root;
}
