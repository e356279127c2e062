/** Published curves at 12 V, as WPILib's DCMotor has them. */
export declare const Motors: Readonly<{
    KRAKEN_X60: Readonly<import("../robot/abi.js").MotorDef>;
    KRAKEN_X60_FOC: Readonly<import("../robot/abi.js").MotorDef>;
    KRAKEN_X44: Readonly<import("../robot/abi.js").MotorDef>;
    KRAKEN_X44_FOC: Readonly<import("../robot/abi.js").MotorDef>;
    FALCON_500: Readonly<import("../robot/abi.js").MotorDef>;
    FALCON_500_FOC: Readonly<import("../robot/abi.js").MotorDef>;
    MINION: Readonly<import("../robot/abi.js").MotorDef>;
    NEO: Readonly<import("../robot/abi.js").MotorDef>;
    NEO_VORTEX: Readonly<import("../robot/abi.js").MotorDef>;
    NEO_550: Readonly<import("../robot/abi.js").MotorDef>;
    CIM: Readonly<import("../robot/abi.js").MotorDef>;
    MINI_CIM: Readonly<import("../robot/abi.js").MotorDef>;
}>;
