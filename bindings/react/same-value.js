// Props are compared by value, since `position={[0, 1, 0]}` is a new array in every render.
import { useRef } from 'react';

/** @param {any} value */
const isMath = (value) => value.isVector3 || value.isEuler || value.isQuaternion || value.isMatrix4;

/**
 * Plain data and three's vectors are compared by what they hold, and all else by identity.
 * @type {(a: any, b: any) => boolean}
 */
export function sameValue(a, b) {
  if (Object.is(a, b)) return true;
  if (!a || !b || a.constructor !== b.constructor) return false;
  if (isMath(a)) return a.equals(b);
  if (a.constructor === Object) return Object.keys({ ...a, ...b }).every((key) => sameValue(a[key], b[key]));
  const isList = Array.isArray(a) || (ArrayBuffer.isView(a) && 'length' in a);
  return isList && a.length === b.length && Array.prototype.every.call(a, (each, i) => sameValue(each, b[i]));
}

/**
 * The same object for as long as the value stays the same.
 * @type {<T>(value: T) => T}
 */
export function useStable(value) {
  const kept = useRef(value);
  if (!sameValue(kept.current, value)) kept.current = value;
  return kept.current;
}
