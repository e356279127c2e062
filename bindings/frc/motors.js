/** @type {(stallTorque: number, stallCurrent: number, freeCurrent: number, rpm: number) => Readonly<import('../robot/abi.js').MotorDef>} */
const curve = (stallTorque, stallCurrent, freeCurrent, rpm) =>
  Object.freeze({ stallTorque, stallCurrent, freeCurrent, freeSpeed: (rpm * Math.PI) / 30 });

/** Published curves at 12 V, as WPILib's DCMotor has them. */
export const Motors = Object.freeze({
  KRAKEN_X60: curve(7.09, 366, 2, 6000),
  KRAKEN_X60_FOC: curve(9.37, 483, 2, 5800),
  KRAKEN_X44: curve(4.11, 279, 2, 7758),
  KRAKEN_X44_FOC: curve(5.01, 329, 2, 7368),
  FALCON_500: curve(4.69, 257, 1.5, 6380),
  FALCON_500_FOC: curve(5.84, 304, 1.5, 6080),
  MINION: curve(3.17, 211, 2, 7704),
  NEO: curve(2.6, 105, 1.8, 5676),
  NEO_VORTEX: curve(3.6, 211, 3.6, 6784),
  NEO_550: curve(0.97, 100, 1.4, 11000),
  CIM: curve(2.42, 133, 2.7, 5310),
  MINI_CIM: curve(1.41, 89, 3, 5840),
});
