export declare const POSITION: import("../runtime/checks.js").Range;
export declare const SPEED: import("../runtime/checks.js").Range;
export declare const OFFSET: import("../runtime/checks.js").Range;
export declare const FORCE: import("../runtime/checks.js").Range;
export declare const COEFFICIENT: {
    min: number;
    max: number;
};
export declare const SIZE: {
    min: number;
    max: number;
};
export declare const MASS: {
    min: number;
    max: number;
};
export declare const INERTIA_SUM: {
    min: number;
    max: number;
};
export declare const BITS: {
    min: number;
    max: number;
    integer: boolean;
};
export declare const ALL_BITS: number;
export declare const MOST_COLLIDERS = 1024;
export declare const MOST_NAME_BYTES = 4096;
export declare const MOST_HULL_POINTS = 8192;
export declare const MOST_HULL_CORNERS = 128;
export declare const ZERO: Readonly<{
    x: 0;
    y: 0;
    z: 0;
}>;
export declare const IDENTITY: Readonly<{
    x: 0;
    y: 0;
    z: 0;
    w: 1;
}>;
export declare const COMBINE_RULES: readonly ['geometricMean', 'average', 'min', 'max', 'multiply'];
export declare const JOINT_TYPES: readonly ['hinge', 'slider', 'ball', 'rope', 'weld'];
export declare const FLAGS: {
    noGravity: number;
    noCollision: number;
    fixedRotation: number;
    contactEvents: number;
};
export declare const BODY_ID: import("../runtime/layout.js").Layout<number>;
export declare const FORCE_ID: import("../runtime/layout.js").Layout<number>;
export declare const JOINT_ID: import("../runtime/layout.js").Layout<number>;
export declare const WORLD_DEF: import("../runtime/layout.js").Layout<{
    timestep: number;
    gravity: {
        x: number;
        y: number;
        z: number;
    };
    baumgarte: number;
    slop: number;
    bounceThreshold: number;
    maxCatchUp: number;
    solverIterations: number;
    substeps: number;
    frictionCombine: "average" | "geometricMean" | "max" | "min" | "multiply";
    restitutionCombine: "average" | "geometricMean" | "max" | "min" | "multiply";
    sleeping: boolean;
    contactEvents: boolean;
}>;
export declare const WORLD_INFO: import("../runtime/layout.js").Layout<{
    ticks: number;
    gravity: {
        x: number;
        y: number;
        z: number;
    };
    bodies: number;
    awake: number;
    joints: number;
    roster: number;
}>;
export declare const SURFACE: import("../runtime/layout.js").Layout<{
    friction: number;
    restitution: number;
    rollingResistance: number;
}>;
export declare const COLLIDER_DEF: import("../runtime/layout.js").Layout<{
    position: {
        x: number;
        y: number;
        z: number;
    };
    rotation: {
        x: number;
        y: number;
        z: number;
        w: number;
    };
    halfExtents: {
        x: number;
        y: number;
        z: number;
    };
    radius: number;
    halfHeight: number;
    normal: {
        x: number;
        y: number;
        z: number;
    };
    offset: number;
    material: {
        friction: number;
        restitution: number;
        rollingResistance: number;
    };
    type: "box" | "capsule" | "grid" | "hull" | "plane" | "sphere";
    pointCount: number;
    sensor: boolean;
}>;
export declare const BODY_STATE: import("../runtime/layout.js").Layout<{
    position: {
        x: number;
        y: number;
        z: number;
    };
    rotation: {
        x: number;
        y: number;
        z: number;
        w: number;
    };
    linearVelocity: {
        x: number;
        y: number;
        z: number;
    };
    angularVelocity: {
        x: number;
        y: number;
        z: number;
    };
}>;
export declare const MASS_DEF: import("../runtime/layout.js").Layout<{
    mass: number;
    density: number;
    center: {
        x: number;
        y: number;
        z: number;
    };
    moments: {
        x: number;
        y: number;
        z: number;
    };
    products: {
        x: number;
        y: number;
        z: number;
    };
    hasCenter: boolean;
    hasInertia: boolean;
}>;
export declare const BODY_DEF: import("../runtime/layout.js").Layout<{
    state: {
        position: {
            x: number;
            y: number;
            z: number;
        };
        rotation: {
            x: number;
            y: number;
            z: number;
            w: number;
        };
        linearVelocity: {
            x: number;
            y: number;
            z: number;
        };
        angularVelocity: {
            x: number;
            y: number;
            z: number;
        };
    };
    mass: {
        mass: number;
        density: number;
        center: {
            x: number;
            y: number;
            z: number;
        };
        moments: {
            x: number;
            y: number;
            z: number;
        };
        products: {
            x: number;
            y: number;
            z: number;
        };
        hasCenter: boolean;
        hasInertia: boolean;
    };
    filter: {
        group: number;
        mask: number;
    };
    type: "dynamic" | "kinematic" | "static";
    flags: number;
}>;
export declare const BODY_INFO: import("../runtime/layout.js").Layout<{
    mass: {
        mass: number;
        density: number;
        center: {
            x: number;
            y: number;
            z: number;
        };
        moments: {
            x: number;
            y: number;
            z: number;
        };
        products: {
            x: number;
            y: number;
            z: number;
        };
        hasCenter: boolean;
        hasInertia: boolean;
    };
    filter: {
        group: number;
        mask: number;
    };
    type: "dynamic" | "kinematic" | "static";
    flags: number;
    colliderCount: number;
    sleeping: boolean;
}>;
export declare const LABEL: import("../runtime/layout.js").Layout<{
    name: number;
    length: number;
    tag: number;
}>;
export declare const PUSH: import("../runtime/layout.js").Layout<{
    linear: {
        x: number;
        y: number;
        z: number;
    };
    angular: {
        x: number;
        y: number;
        z: number;
    };
    point: {
        x: number;
        y: number;
        z: number;
    };
    atPoint: boolean;
}>;
export declare const FORCE_DEF: import("../runtime/layout.js").Layout<{
    linear: {
        x: number;
        y: number;
        z: number;
    };
    angular: {
        x: number;
        y: number;
        z: number;
    };
    point: {
        x: number;
        y: number;
        z: number;
    };
    coefficients: {
        x: number;
        y: number;
        z: number;
    };
    type: "actuator" | "aerodynamic" | "callback" | "drag" | "gravity" | "magnus";
    body: number;
}>;
export declare const JOINT_SETTINGS: import("../runtime/layout.js").Layout<{
    lower: number;
    upper: number;
    motorSpeed: number;
    motorStrength: number;
    breakForce: number;
    breakTorque: number;
}>;
export declare const JOINT_DEF: import("../runtime/layout.js").Layout<{
    anchorA: {
        x: number;
        y: number;
        z: number;
    };
    anchorB: {
        x: number;
        y: number;
        z: number;
    };
    axis: {
        x: number;
        y: number;
        z: number;
    };
    settings: {
        lower: number;
        upper: number;
        motorSpeed: number;
        motorStrength: number;
        breakForce: number;
        breakTorque: number;
    };
    type: "ball" | "hinge" | "rope" | "slider" | "weld";
    a: number;
    b: number;
    collide: boolean;
}>;
export declare const JOINT_INFO: import("../runtime/layout.js").Layout<{
    settings: {
        lower: number;
        upper: number;
        motorSpeed: number;
        motorStrength: number;
        breakForce: number;
        breakTorque: number;
    };
    travel: number;
    speed: number;
    force: {
        x: number;
        y: number;
        z: number;
    };
    torque: {
        x: number;
        y: number;
        z: number;
    };
    type: "ball" | "hinge" | "rope" | "slider" | "weld";
    a: number;
    b: number;
}>;
export declare const EVENT: import("../runtime/layout.js").Layout<{
    point: {
        x: number;
        y: number;
        z: number;
    };
    normal: {
        x: number;
        y: number;
        z: number;
    };
    impulse: number;
    type: "contactBegin" | "contactEnd" | "jointBreak" | "sensorBegin" | "sensorEnd";
    a: number;
    b: number;
    colliderA: number;
    colliderB: number;
    joint: number;
}>;
export declare const RAY: import("../runtime/layout.js").Layout<{
    origin: {
        x: number;
        y: number;
        z: number;
    };
    direction: {
        x: number;
        y: number;
        z: number;
    };
    maxDistance: number;
    mask: number;
    ignore: number;
}>;
export declare const RAY_HIT: import("../runtime/layout.js").Layout<{
    point: {
        x: number;
        y: number;
        z: number;
    };
    normal: {
        x: number;
        y: number;
        z: number;
    };
    distance: number;
    body: number;
    collider: number;
    found: boolean;
}>;
