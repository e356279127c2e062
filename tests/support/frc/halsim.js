import { once } from 'node:events';
import { WebSocketServer } from 'ws';

/**
 * A robot program's HALSim server, as the real one was seen to behave, on a loopback port that the system picks.
 * It announces `devices`, each [type, device, data], and lasts as long as the test.
 */
export async function startProgram(context, devices = []) {
  const sockets = new WebSocketServer({ host: '127.0.0.1', port: 0, path: '/wpilibws' });
  await once(sockets, 'listening');
  const inputs = new Map();
  const program = {
    url: `ws://127.0.0.1:${sockets.address().port}`,
    isMute: false,
    announced: devices,
    socket: undefined,
    /** The subprotocol that each connection offered. */
    offers: [],
    messages: [],
    /** The driver station and joysticks, as of the last `>new_data`. They outlive a connection. */
    station: {},
    joysticks: {},
    input: (type, device) => inputs.get(`${type} ${device}`) ?? {},
    send: (type, device, data) => program.socket.send(JSON.stringify({ type, device, data })),
    /** Resolves once the other end has read all that was sent, and all that it had sent by then has come. */
    async flush() {
      program.socket.ping();
      await once(program.socket, 'pong');
    },
    stop() {
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
    },
  };
  sockets.on('connection', (socket, request) => {
    program.offers.push(request.headers['sec-websocket-protocol']);
    if (sockets.clients.size > 1) return socket.terminate();
    program.socket = socket;
    socket.on('message', (frame) => {
      const { type, device, data } = JSON.parse(frame);
      program.messages.push({ type, device, data });
      inputs.set(`${type} ${device}`, { ...program.input(type, device), ...data });
      if (!('>new_data' in data)) return;
      program.station = program.input('DriverStation', '');
      for (let port = 0; port < 6; port++) program.joysticks[port] = program.input('Joystick', port);
      if (!program.isMute) program.send('DriverStation', '', { '>new_data': true });
    });
    for (const each of program.announced) program.send(...each);
  });
  context.after(program.stop);
  return program;
}

export const talon = (id) => ['CANMotor', `Talon FX (v6)[${id}]`, { '<motorVoltage': 0 }];
export const pwm = (port, speed = 0) => ['PWM', String(port), { '<init': true, '<speed': speed }];
