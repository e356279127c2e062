export type DriverStation = {
    mode: 'disabled' | 'autonomous' | 'teleop' | 'test';
    /**
     * While it is set, the robot is disabled in any mode.
     */
    estop: boolean;
    /**
     * Whether the program is told that it is in a real match.
     */
    fms: boolean;
    /**
     * The name of a `RobotId`.
     */
    station: 'RED_1' | 'RED_2' | 'RED_3' | 'BLUE_1' | 'BLUE_2' | 'BLUE_3';
    /**
     * Seconds left in this period, or -1.
     */
    matchTime: number;
    gameData: string;
};
export type Joystick = {
    /**
     * Each from -1 to 1.
     */
    axes: readonly number[];
    /**
     * The first is WPILib's button 1.
     */
    buttons: readonly boolean[];
    /**
     * Degrees clockwise from up, or -1 for none.
     */
    povs: readonly number[];
};
/**
 * @typedef {object} DriverStation
 * @property {'disabled' | 'autonomous' | 'teleop' | 'test'} mode
 * @property {boolean} estop While it is set, the robot is disabled in any mode.
 * @property {boolean} fms Whether the program is told that it is in a real match.
 * @property {'RED_1' | 'RED_2' | 'RED_3' | 'BLUE_1' | 'BLUE_2' | 'BLUE_3'} station The name of a `RobotId`.
 * @property {number} matchTime Seconds left in this period, or -1.
 * @property {string} gameData
 */
/**
 * @typedef {object} Joystick
 * @property {readonly number[]} axes Each from -1 to 1.
 * @property {readonly boolean[]} buttons The first is WPILib's button 1.
 * @property {readonly number[]} povs Degrees clockwise from up, or -1 for none.
 */
/** @type {Readonly<DriverStation>} */
export declare const AT_REST: Readonly<DriverStation>;
export declare const JOYSTICK_PORT: {
    min: number;
    max: number;
    integer: boolean;
};
/** @param {DriverStation} state */
export declare const isEnabled: ({ mode, estop }: DriverStation) => boolean;
/** @type {(state: DriverStation, changes: Partial<DriverStation>) => DriverStation} */
export declare function changeStation(state: DriverStation, changes: Partial<DriverStation>): {
    mode: "autonomous" | "disabled" | "teleop" | "test";
    estop: boolean;
    fms: boolean;
    station: "BLUE_1" | "BLUE_2" | "BLUE_3" | "RED_1" | "RED_2" | "RED_3";
    matchTime: number;
    gameData: string;
};
/**
 * The program sees none of it, nor of its joysticks, until `>new_data`.
 * @param {DriverStation} state
 */
export declare const stationInputs: (state: DriverStation) => {
    '>ds': boolean;
    '>enabled': boolean;
    '>autonomous': boolean;
    '>test': boolean;
    '>estop': boolean;
    '>fms': boolean;
    '>station': string;
    '>match_time': number;
    '>game_data': string;
    '>new_data': boolean;
};
/** @type {(joystick: Partial<Joystick>) => Joystick} */
export declare function checkJoystick(joystick: Partial<Joystick>): Joystick;
/** @type {(joystick: Joystick) => Joystick} */
export declare const released: (joystick: Joystick) => Joystick;
/**
 * A browser's standard gamepad, numbered as WPILib's XboxController is, for `HalSimLink.setJoystick`.
 * @param {{ axes: readonly number[], buttons: readonly { pressed: boolean, value?: number }[] }} gamepad
 * @returns {Joystick}
 */
export declare function joystickOf(gamepad: {
    axes: readonly number[];
    buttons: readonly {
        pressed: boolean;
        value?: number;
    }[];
}): Joystick;
