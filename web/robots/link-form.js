// The form that connects to a robot program. Nothing is connected to until the visitor asks.
import { NetworkTablesClient } from 'mangonel/frc';
import { element, input, showValue } from '../common/dom.js';
import { messageOf, notify } from '../common/notice.js';

/** @param {(client: NetworkTablesClient | undefined) => void} onLink Is given a client while that is connected. */
export function offerLink(onLink) {
  /** @type {NetworkTablesClient | undefined} */
  let client;
  /** @param {unknown} error */
  const onError = (error) => notify(messageOf(error), { alarm: true });
  /** @param {string} status */
  function onStatus(status) {
    showValue('link-status', status === 'closed' ? '' : status);
    // One that is lost stays linked, so that its commands go stale and the robot stops.
    if (status !== 'connecting') onLink(status === 'connected' ? client : undefined);
  }
  element('link').addEventListener('submit', (event) => {
    event.preventDefault();
    const url = input('address').value.trim();
    try {
      client?.close();
      client = client ? undefined : new NetworkTablesClient({ url, onStatus, onError });
    } catch (error) {
      onError(error);
    }
    onStatus(client ? 'connecting' : 'closed');
    showValue('connect', client ? 'Disconnect' : 'Connect');
  });
}
