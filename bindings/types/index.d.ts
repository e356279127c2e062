/// <reference lib="esnext.disposable" preserve="true" />
export type Character = import('./character/character.js').Character;
export type CharacterOptions = import('./character/config.js').CharacterOptions;
export type BodyContact = import('./rigid/body.js').BodyContact;
export type Locks = import('./rigid/body-settings.js').Locks;
export type WaterOptions = import('./rigid/body-settings.js').WaterOptions;
export type Collider = import('./rigid/colliders.js').Collider;
export type ColliderLike = import('./rigid/colliders.js').ColliderLike;
export type WorldOptions = import('./rigid/config.js').WorldOptions;
export type Actuator = import('./rigid/forces.js').Actuator;
export type ForceGenerator = import('./rigid/forces.js').ForceGenerator;
export type Quaternion = import('./rigid/geometry.js').Quaternion;
export type JointOptions = import('./rigid/joint.js').JointOptions;
export type SimJoint = import('./rigid/joint.js').SimJoint;
export type SurfaceMaterial = import('./rigid/material.js').SurfaceMaterial;
export type HeightChange = import('./rigid/meshes.js').HeightChange;
export type Heights = import('./rigid/meshes.js').Heights;
export type MeshParts = import('./rigid/meshes.js').MeshParts;
export type Triangles = import('./rigid/meshes.js').Triangles;
export type QueryFilter = import('./rigid/queries.js').QueryFilter;
export type RayHit = import('./rigid/queries.js').RayHit;
export type SimEvent = import('./rigid/tick.js').SimEvent;
export type RobotConfig = import('./robot/config-types.js').RobotConfig;
export type Robot = import('./robot/robot.js').Robot;
export type Vector = import('./runtime/checks.js').Vector;
export type VectorLike = import('./runtime/checks.js').VectorLike;
export type ErrorCode = import('./runtime/errors.js').ErrorCode;
export type Snapshot = import('./runtime/snapshots.js').Snapshot;
export type SiegeEvent = import('./siege/events.js').SiegeEvent;
export type LoadOptions = import('./siege/load-level.js').LoadOptions;
export type LoadReport = import('./siege/load-level.js').LoadReport;
export type SiegeOptions = import('./siege/options.js').SiegeOptions;
export type StructureOptions = import('./structure/config.js').StructureOptions;
export type CascadeListener = import('./structure/events.js').CascadeListener;
export type CascadeResult = import('./structure/events.js').CascadeResult;
export type Bond = import('./structure/graph.js').Bond;
export type StructureNode = import('./structure/graph.js').StructureNode;
export type Assessment = import('./structure/judging.js').Assessment;
export type LevelLike = import('./structure/level.js').LevelLike;
export type LevelInput = import('./structure/level.js').LevelInput;
export type BlockMaterial = import('./structure/material.js').BlockMaterial;
export type Patch = import('./structure/patch.js').Patch;
export type PieceOptions = import('./structure/pieces.js').PieceOptions;
export type StructurePiece = import('./structure/pieces.js').StructurePiece;
/** @typedef {import('./character/character.js').Character} Character */
/** @typedef {import('./character/config.js').CharacterOptions} CharacterOptions */
/** @typedef {import('./rigid/body.js').BodyContact} BodyContact */
/** @typedef {import('./rigid/body-settings.js').Locks} Locks */
/** @typedef {import('./rigid/body-settings.js').WaterOptions} WaterOptions */
/** @typedef {import('./rigid/colliders.js').Collider} Collider */
/** @typedef {import('./rigid/colliders.js').ColliderLike} ColliderLike */
/** @typedef {import('./rigid/config.js').WorldOptions} WorldOptions */
/** @typedef {import('./rigid/forces.js').Actuator} Actuator */
/** @typedef {import('./rigid/forces.js').ForceGenerator} ForceGenerator */
/** @typedef {import('./rigid/geometry.js').Quaternion} Quaternion */
/** @typedef {import('./rigid/joint.js').JointOptions} JointOptions */
/** @typedef {import('./rigid/joint.js').SimJoint} SimJoint */
/** @typedef {import('./rigid/material.js').SurfaceMaterial} SurfaceMaterial */
/** @typedef {import('./rigid/meshes.js').HeightChange} HeightChange */
/** @typedef {import('./rigid/meshes.js').Heights} Heights */
/** @typedef {import('./rigid/meshes.js').MeshParts} MeshParts */
/** @typedef {import('./rigid/meshes.js').Triangles} Triangles */
/** @typedef {import('./rigid/queries.js').QueryFilter} QueryFilter */
/** @typedef {import('./rigid/queries.js').RayHit} RayHit */
/** @typedef {import('./rigid/tick.js').SimEvent} SimEvent */
/** @typedef {import('./robot/config-types.js').RobotConfig} RobotConfig */
/** @typedef {import('./robot/robot.js').Robot} Robot */
/** @typedef {import('./runtime/checks.js').Vector} Vector */
/** @typedef {import('./runtime/checks.js').VectorLike} VectorLike */
/** @typedef {import('./runtime/errors.js').ErrorCode} ErrorCode */
/** @typedef {import('./runtime/snapshots.js').Snapshot} Snapshot */
/** @typedef {import('./siege/events.js').SiegeEvent} SiegeEvent */
/** @typedef {import('./siege/load-level.js').LoadOptions} LoadOptions */
/** @typedef {import('./siege/load-level.js').LoadReport} LoadReport */
/** @typedef {import('./siege/options.js').SiegeOptions} SiegeOptions */
/** @typedef {import('./structure/config.js').StructureOptions} StructureOptions */
/** @typedef {import('./structure/events.js').CascadeListener} CascadeListener */
/** @typedef {import('./structure/events.js').CascadeResult} CascadeResult */
/** @typedef {import('./structure/graph.js').Bond} Bond */
/** @typedef {import('./structure/graph.js').StructureNode} StructureNode */
/** @typedef {import('./structure/judging.js').Assessment} Assessment */
/** @typedef {import('./structure/level.js').LevelLike} LevelLike */
/** @typedef {import('./structure/level.js').LevelInput} LevelInput */
/** @typedef {import('./structure/material.js').BlockMaterial} BlockMaterial */
/** @typedef {import('./structure/patch.js').Patch} Patch */
/** @typedef {import('./structure/pieces.js').PieceOptions} PieceOptions */
/** @typedef {import('./structure/pieces.js').StructurePiece} StructurePiece */
export { SimBody } from './rigid/body.js';
export { SimBodyBuilder } from './rigid/builder.js';
export { poseToJson } from './rigid/geometry.js';
export { Material } from './rigid/material.js';
export { RobotId } from './rigid/robot-id.js';
export { BodyTracker } from './rigid/tracker.js';
export { SimWorld } from './rigid/world.js';
export { MangonelError } from './runtime/errors.js';
export { init, threadCount } from './runtime/loader.js';
export { BlockMaterials } from './siege/block-materials.js';
export { SiegeWorld } from './siege/siege-world.js';
export { StructureEngine } from './structure/engine.js';
