/** @typedef {import('./autonomous/auto-run.js').AutoReport} AutoReport */
/** @typedef {import('./planning/deploy-folder.js').AutoRoutine} AutoRoutine */
/** @typedef {import('./autonomous/run-routine.js').RoutineOptions} RoutineOptions */
/** @typedef {import('./autonomous/run-routine.js').RoutineResult} RoutineResult */
/** @typedef {import('./game/rules.js').Rules} Rules */
/** @typedef {ReturnType<typeof import('./field.js').addField>} Field */
/** @typedef {import('./field.js').FieldData} FieldData */
/** @typedef {import('./field.js').FieldPart} FieldPart */
/** @typedef {import('./robot-file.js').RobotFile} RobotFile */
/** @typedef {import('./links/devices.js').Device} Device */
/** @typedef {import('./links/driver-station.js').DriverStation} DriverStation */
/** @typedef {import('./links/driver-station.js').Joystick} Joystick */
/** @typedef {import('./vision/cameras.js').Camera} Camera */
/** @typedef {import('./vision/vision.js').CameraFrame} CameraFrame */
/** @typedef {import('./presets.js').RobotOverrides} RobotOverrides */
/** @typedef {import('./trajectory.js').Trajectory} Trajectory */
export type AutoReport = import('./autonomous/auto-run.js').AutoReport;
export type AutoRoutine = import('./planning/deploy-folder.js').AutoRoutine;
export type RoutineOptions = import('./autonomous/run-routine.js').RoutineOptions;
export type RoutineResult = import('./autonomous/run-routine.js').RoutineResult;
export type Rules = import('./game/rules.js').Rules;
export type Field = ReturnType<typeof import('./field.js').addField>;
export type FieldData = import('./field.js').FieldData;
export type FieldPart = import('./field.js').FieldPart;
export type RobotFile = import('./robot-file.js').RobotFile;
export type Device = import('./links/devices.js').Device;
export type DriverStation = import('./links/driver-station.js').DriverStation;
export type Joystick = import('./links/driver-station.js').Joystick;
export type Camera = import('./vision/cameras.js').Camera;
export type CameraFrame = import('./vision/vision.js').CameraFrame;
export type RobotOverrides = import('./presets.js').RobotOverrides;
export type Trajectory = import('./trajectory.js').Trajectory;
export { AutoRun } from './autonomous/auto-run.js';
export { runRoutine } from './autonomous/run-routine.js';
export { DataLog } from './data-log.js';
export { addField, addPiece, findField, getPieces } from './field.js';
export { fieldFromMesh } from './game/mesh-field.js';
export { Referee } from './game/referee.js';
export { joystickOf } from './links/driver-station.js';
export { HalSimLink } from './links/halsim-link.js';
export { MatchLog } from './match-log.js';
export { Motors } from './motors.js';
export { NetworkTablesClient } from './network-tables.js';
export { readTrajectory } from './planning/choreo.js';
export { readAuto } from './planning/commands.js';
export { DeployFolder, robotForRoutine } from './planning/deploy-folder.js';
export { readPath } from './planning/path.js';
export { readRobotSettings } from './planning/settings.js';
export { swerveRobot, tankRobot } from './presets.js';
export { FUEL, REBUILT_2026, REBUILT_2026_ANDYMARK } from './rebuilt-2026.js';
export { readRobotFile } from './robot-file.js';
export { RobotLink } from './robot-link.js';
export { mirrorTrajectory, robotForTrajectory } from './trajectory.js';
export { LimelightLink } from './vision/limelight-link.js';
export { Vision } from './vision/vision.js';
