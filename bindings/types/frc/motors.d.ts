/** Published curves at 12 V, as WPILib's DCMotor has them. */
export declare const Motors: Readonly<{
    KRAKEN_X60: Readonly<import("../robot/config-types.js").MotorCurve>;
    KRAKEN_X60_FOC: Readonly<import("../robot/config-types.js").MotorCurve>;
    FALCON_500: Readonly<import("../robot/config-types.js").MotorCurve>;
    FALCON_500_FOC: Readonly<import("../robot/config-types.js").MotorCurve>;
    NEO: Readonly<import("../robot/config-types.js").MotorCurve>;
    NEO_VORTEX: Readonly<import("../robot/config-types.js").MotorCurve>;
    CIM: Readonly<import("../robot/config-types.js").MotorCurve>;
}>;
