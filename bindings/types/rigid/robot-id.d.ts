export type RobotStation = Readonly<{
    name: string;
    alliance: 'red' | 'blue';
    station: 1 | 2 | 3;
}>;
/** The six driver stations of a match. */
export declare const RobotId: Readonly<{
    RED_1: Readonly<{
        name: string;
        alliance: 'red' | 'blue';
        station: 1 | 2 | 3;
    }>;
    RED_2: Readonly<{
        name: string;
        alliance: 'red' | 'blue';
        station: 1 | 2 | 3;
    }>;
    RED_3: Readonly<{
        name: string;
        alliance: 'red' | 'blue';
        station: 1 | 2 | 3;
    }>;
    BLUE_1: Readonly<{
        name: string;
        alliance: 'red' | 'blue';
        station: 1 | 2 | 3;
    }>;
    BLUE_2: Readonly<{
        name: string;
        alliance: 'red' | 'blue';
        station: 1 | 2 | 3;
    }>;
    BLUE_3: Readonly<{
        name: string;
        alliance: 'red' | 'blue';
        station: 1 | 2 | 3;
    }>;
}>;
/**
 * @param {unknown} value One of `RobotId`, or its name.
 * @returns {RobotStation}
 */
export declare function checkRobotId(value: unknown): RobotStation;
