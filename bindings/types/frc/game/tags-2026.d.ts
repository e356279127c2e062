export type TagLayout = {
    field: {
        length: number;
        width: number;
    };
    tags: readonly {
        ID: number;
        pose: TagPose;
    }[];
};
export type TagPose = {
    translation: {
        x: number;
        y: number;
        z: number;
    };
    rotation: {
        quaternion: {
            W: number;
            X: number;
            Y: number;
            Z: number;
        };
    };
};
export declare const WELDED_TAGS: TagLayout;
export declare const ANDYMARK_TAGS: TagLayout;
