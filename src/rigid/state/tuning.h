// The numbers that tune the solver and sleep.
#ifndef MG_RIGID_STATE_TUNING_H
#define MG_RIGID_STATE_TUNING_H

// ---- Stiffness

// Contacts and joints are damped springs. Warm-started sweeps hold any load steadily while the square of (a spring's
// angular frequency times the substep) is less than the count of sweeps. This is the share of that limit which is used.
// The rest is what damps a pile's sway.
#define MG_STIFFNESS_SHARE 0.5
// Joints are swept both ways where a link yields to a pull at its anchor this many times as much as the body that
// pulls.
#define MG_LIGHT_LINK_RATIO 30
// m/s: the fastest that an overlap is undone.
#define MG_MAX_PUSH_SPEED 3.0

// ---- Substeps, in an adaptive world

// s: for anything that touches or is joined.
#define MG_LONGEST_SUBSTEP 0.004
enum { MG_MOST_ADAPTIVE_SUBSTEPS = 160 };
// Substeps in a tick, times constraints: the work beyond which a heavy load brings an island no more substeps.
#define MG_ISLAND_WORK 4096
// How far a load may compress a contact, as a share of the thinner body's thickness. Faces must also hold a stack
// upright, and points and edges need not.
#define MG_FACE_STRAIN 0.006
#define MG_POINT_STRAIN 0.03
// How far it may stretch a joint, as a share of the body's length, and bend one, in radians.
#define MG_JOINT_STRAIN 0.02
#define MG_JOINT_BEND 0.003
// m: the most that either may move a body. Large things sway too slowly for a joint that gave more to damp them.
#define MG_JOINT_GIVE 0.01
// How far the load on a closed linkage may sink, as a share of the linkage's size.
#define MG_LINKAGE_SAG 0.01
// The substeps a second with which it starts, and the seconds for which it then keeps a rung before it takes the next.
#define MG_NEW_LINKAGE_RATE 2000
#define MG_LINKAGE_RISE_TIME 0.15
// rad: how far a joint's lever may turn in a substep, and a vibration that its tension drives may advance.
#define MG_JOINT_SWING 0.2
#define MG_JOINT_VIBRATION 0.35
// The same for a lone joint, in whose swing the least loss of energy shows.
#define MG_PENDULUM_SWING 0.025
#define MG_PENDULUM_VIBRATION 0.2
// m/s: from this speed, a heavy body that pins a light one against static geometry is given more sweeps.
#define MG_PINNING_SPEED 0.2
// Such islands share the most sweeps that any of them needs, so only small ones get them.
enum { MG_MOST_PINNING_BODIES = 8 };
// The height, over its width, from which a stack needs stiffer contacts so as not to buckle.
#define MG_SLENDER_RATIO 12
// s: the time constant with which an island gives up substeps that it has stopped needing. It must outlast a sway,
// so for things of over a metre it grows with the square root of their size.
#define MG_SUBSTEP_MEMORY 0.7

// ---- Sleep

// A body has rested once, for so many seconds, no point of it has strayed by more than so many metres, or than a share
// of its size. Judging by distance lets a pile sleep although one body in it twitches.
#define MG_TIME_TO_SLEEP 0.5
#define MG_REST_DISTANCE 0.005
#define MG_REST_SHARE 0.05
// m/s^2: however slow it is, a body whose velocity changes steadily at this rate is not at rest.
#define MG_REST_ACCELERATION 0.004
// The bodies of an island that sleeps in parts.
#define MG_LEAST_HEAP 256
// 1/s: of a limb that swings from a body at rest.
#define MG_LIMB_DAMPING 4

// The fewest of each that are worth handing to another thread.
enum { MG_BODY_GRAIN = 96, MG_SLOT_GRAIN = 512, MG_CONTACT_GRAIN = 256, MG_BATCH_GRAIN = 12, MG_JOINT_GRAIN = 16 };

#endif
