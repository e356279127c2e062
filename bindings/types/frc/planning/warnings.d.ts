export declare const NO_TORQUE = "maxDriveSpeed is so low that PathPlannerLib would leave the motors no torque. Paths are timed with all of it.";
export declare const BUMPERS_CENTRED = "bumperOffsetY is left out: the bumpers are centred from side to side.";
export declare const ODOMETRY_RESET = "resetOdom is off, but the robot starts on its first path with true odometry. Yours must find its pose another way.";
/** @type {(file: string, place: { x: number, y: number }) => string} */
export declare const doublesBack: (file: string, place: {
    x: number;
    y: number;
}) => string;
