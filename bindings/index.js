/// <reference lib="esnext.disposable" preserve="true" />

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
