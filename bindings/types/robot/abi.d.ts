export declare const MOST_SAMPLES = 100000;
export declare const MOST_WAYPOINTS = 8;
export declare const MOST_COUNT: number;
/** For poses on the floor, motors' targets and the places of goals. */
export declare const REACH: {
    min: number;
    max: number;
};
export declare const NEUTRAL_MODES: readonly ['brake', 'coast'];
export declare const MOUNTS: readonly ['chassis', 'arm', 'elevator'];
export declare const DRIVETRAINS: readonly ['swerve', 'tank'];
export declare const MOTOR_MODES: readonly ['voltage', 'velocity', 'position'];
export declare const MOTORS: {
    drive: number;
    steer: number;
    shooter: number;
    arm: number;
    elevator: number;
};
export declare const FOLLOW_FLAGS: {
    differential: number;
    truePose: number;
};
export declare const POSE: import("../runtime/layout.js").Layout<{
    x: number;
    y: number;
    heading: number;
}>;
export declare const SPEEDS: import("../runtime/layout.js").Layout<{
    vx: number;
    vy: number;
    omega: number;
}>;
export declare const PLACEMENT: import("../runtime/layout.js").Layout<{
    pose: {
        x: number;
        y: number;
        heading: number;
    };
    elevation: number;
    hasElevation: boolean;
}>;
export declare const ROBOT_DEF: import("../runtime/layout.js").Layout<{
    motor: {
        stallTorque: number;
        stallCurrent: number;
        freeCurrent: number;
        freeSpeed: number;
    };
    gearing: number;
    statorLimit: number;
    supplyLimit: number;
    positionGain: number;
    velocityGain: number;
    inertia: number;
    motorCount: number;
    neutral: "brake" | "coast";
    steer: {
        motor: {
            stallTorque: number;
            stallCurrent: number;
            freeCurrent: number;
            freeSpeed: number;
        };
        gearing: number;
        statorLimit: number;
        supplyLimit: number;
        positionGain: number;
        velocityGain: number;
        inertia: number;
        motorCount: number;
        neutral: "brake" | "coast";
    };
    mass: number;
    yawInertia: number;
    centerOfMass: {
        x: number;
        y: number;
        z: number;
    };
    length: number;
    width: number;
    height: number;
    clearance: number;
    bumperOffset: number;
    bumperFriction: number;
    wheelbase: number;
    track: number;
    wheelOffset: number;
    wheelRadius: number;
    centerDrop: number;
    friction: number;
    maxSpeed: number;
    maxAcceleration: number;
    battery: {
        voltage: number;
        resistance: number;
        brownout: number;
    };
    noise: {
        encoder: number;
        gyro: number;
        gyroDrift: number;
        seed: number;
    };
    intake: {
        position: {
            x: number;
            y: number;
            z: number;
        };
        halfExtents: {
            x: number;
            y: number;
            z: number;
        };
        interval: number;
        capacity: number;
        mount: "arm" | "chassis" | "elevator";
        fitted: boolean;
    };
    shooter: {
        motor: {
            stallTorque: number;
            stallCurrent: number;
            freeCurrent: number;
            freeSpeed: number;
        };
        gearing: number;
        statorLimit: number;
        supplyLimit: number;
        positionGain: number;
        velocityGain: number;
        inertia: number;
        motorCount: number;
        neutral: "brake" | "coast";
        position: {
            x: number;
            y: number;
            z: number;
        };
        pitch: number;
        yaw: number;
        wheelRadius: number;
        efficiency: number;
        backspin: number;
        interval: number;
        fitted: boolean;
    };
    arm: {
        motor: {
            stallTorque: number;
            stallCurrent: number;
            freeCurrent: number;
            freeSpeed: number;
        };
        gearing: number;
        statorLimit: number;
        supplyLimit: number;
        positionGain: number;
        velocityGain: number;
        inertia: number;
        motorCount: number;
        neutral: "brake" | "coast";
        position: {
            x: number;
            y: number;
            z: number;
        };
        mass: number;
        size: number;
        lower: number;
        upper: number;
        drumRadius: number;
        fitted: boolean;
    };
    elevator: {
        motor: {
            stallTorque: number;
            stallCurrent: number;
            freeCurrent: number;
            freeSpeed: number;
        };
        gearing: number;
        statorLimit: number;
        supplyLimit: number;
        positionGain: number;
        velocityGain: number;
        inertia: number;
        motorCount: number;
        neutral: "brake" | "coast";
        position: {
            x: number;
            y: number;
            z: number;
        };
        mass: number;
        size: number;
        lower: number;
        upper: number;
        drumRadius: number;
        fitted: boolean;
    };
    drivetrain: "swerve" | "tank";
    wheelsPerSide: number;
}>;
export declare const ROBOT_STATE: import("../runtime/layout.js").Layout<{
    pose: {
        x: number;
        y: number;
        heading: number;
    };
    odometry: {
        x: number;
        y: number;
        heading: number;
    };
    speeds: {
        vx: number;
        vy: number;
        omega: number;
    };
    tilt: {
        pitch: number;
        roll: number;
    };
    gyro: {
        heading: number;
        rate: number;
    };
    voltage: number;
    current: number;
    lowestVoltage: number;
    arm: number;
    elevator: number;
    wheelCount: number;
    held: number;
    shotsPending: number;
    shotsFired: number;
    control: "motors" | "routine" | "speeds" | "trajectory";
    brownedOut: boolean;
    intakeRunning: boolean;
}>;
export declare const WHEEL_STATE: import("../runtime/layout.js").Layout<{
    position: {
        x: number;
        y: number;
        z: number;
    };
    steer: number;
    turn: number;
    load: number;
    slip: number;
    drive: number;
    touching: boolean;
}>;
export declare const MOTOR_STATE: import("../runtime/layout.js").Layout<{
    position: number;
    velocity: number;
    rotorPosition: number;
    rotorVelocity: number;
    voltage: number;
    statorCurrent: number;
    supplyCurrent: number;
    target: number;
    mode: "position" | "velocity" | "voltage";
}>;
export declare const SAMPLE: import("../runtime/layout.js").Layout<{
    time: number;
    x: number;
    y: number;
    heading: number;
    vx: number;
    vy: number;
    omega: number;
    ax: number;
    ay: number;
    alpha: number;
}>;
export declare const TRACKING: import("../runtime/layout.js").Layout<{
    target: {
        x: number;
        y: number;
        heading: number;
    };
    time: number;
    error: number;
    worstError: number;
    headingError: number;
    finished: boolean;
}>;
export declare const ROUTINE_DEF: import("../runtime/layout.js").Layout<{
    target: {
        x: number;
        y: number;
        z: number;
    };
    low: {
        x: number;
        y: number;
        z: number;
    };
    high: {
        x: number;
        y: number;
        z: number;
    };
    speed: number;
    patience: number;
}>;
export declare const AIM: import("../runtime/layout.js").Layout<{
    heading: number;
    speed: number;
    found: boolean;
}>;
export declare const PIECE_STATE: import("../runtime/layout.js").Layout<{
    position: {
        x: number;
        y: number;
        z: number;
    };
    body: number;
    robot: number;
    goal: number;
}>;
export declare const GOAL_DEF: import("../runtime/layout.js").Layout<{
    low: {
        x: number;
        y: number;
        z: number;
    };
    high: {
        x: number;
        y: number;
        z: number;
    };
    storeLow: {
        x: number;
        y: number;
        z: number;
    };
    storeHigh: {
        x: number;
        y: number;
        z: number;
    };
    exit: {
        x: number;
        y: number;
        z: number;
    };
    exitSpread: {
        x: number;
        y: number;
        z: number;
    };
    exitVelocity: {
        x: number;
        y: number;
        z: number;
    };
    delay: number;
    interval: number;
    inverted: boolean;
}>;
export declare const GOAL_STATE: import("../runtime/layout.js").Layout<{
    def: {
        low: {
            x: number;
            y: number;
            z: number;
        };
        high: {
            x: number;
            y: number;
            z: number;
        };
        storeLow: {
            x: number;
            y: number;
            z: number;
        };
        storeHigh: {
            x: number;
            y: number;
            z: number;
        };
        exit: {
            x: number;
            y: number;
            z: number;
        };
        exitSpread: {
            x: number;
            y: number;
            z: number;
        };
        exitVelocity: {
            x: number;
            y: number;
            z: number;
        };
        delay: number;
        interval: number;
        inverted: boolean;
    };
    score: number;
    held: number;
}>;
