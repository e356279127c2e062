/** @import { Vector3 } from 'three' */
import { Canvas } from '@react-three/fiber';
import { BlockMaterials } from 'mangonel';
import {
  RigidBody,
  Siege,
  Structure,
  useAfterPhysicsStep,
  usePhysics,
} from 'mangonel/react';
import { StrictMode, Suspense, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { say } from './status.js';

const COLORS = ['#b9623f', '#a5523a', '#c77a4e'];
const bricks = Array.from({ length: 12 * 12 }, (_, i) => {
  const row = Math.floor(i / 12);
  return { y: 0.5 * row + 0.25, angle: ((i + row / 2) * Math.PI) / 6 };
});

const Tower = () => (
  <Structure material={BlockMaterials.BRICK}>
    {bricks.map(({ y, angle }, i) => (
      <group key={`${y} ${angle}`} rotation-y={angle}>
        <mesh position={[0, y, 2.3]}>
          <boxGeometry args={[1.05, 0.5, 0.6]} />
          <meshStandardMaterial
            color={COLORS[(i * i + Math.floor(i / 5)) % 3]}
          />
        </mesh>
      </group>
    ))}
  </Structure>
);

function Score() {
  const { siege } = usePhysics();
  useAfterPhysicsStep(() => say(`${siege?.stats().standing} bricks stand`));
  return null;
}

function Game() {
  const [balls, setBalls] = useState(
    /** @type {{ id: number, from: Vector3, velocity: Vector3 }[]} */ ([]),
  );
  /** @param {{ ray: import('three').Ray, timeStamp: number }} click */
  function throwBall({ ray, timeStamp: id }) {
    const velocity = ray.direction.clone().multiplyScalar(45);
    setBalls([...balls.slice(-9), { id, from: ray.origin.clone(), velocity }]);
  }
  return (
    <Siege origin="corner" onClick={throwBall}>
      <Tower />
      <Score />
      {balls.map(({ id, from, velocity }) => (
        <RigidBody
          key={id}
          colliders="ball"
          density={7800}
          position={from}
          linearVelocity={velocity}
        >
          <mesh castShadow>
            <sphereGeometry args={[0.5]} />
            <meshStandardMaterial color="#3d4450" />
          </mesh>
        </RigidBody>
      ))}
    </Siege>
  );
}

const holder = document.body.appendChild(document.createElement('div'));
holder.style.height = '100%';
createRoot(holder).render(
  <StrictMode>
    <Canvas
      shadows="percentage"
      flat
      camera={{ position: [0, 8, 13], rotation: [-0.38, 0, 0], fov: 50 }}
    >
      <fog attach="fog" args={['#c9dcec', 20, 90]} />
      <hemisphereLight args={['#e6f0ff', '#8c8468', 1.5]} />
      <directionalLight
        position={[-6, 12, 7]}
        intensity={2.2}
        shadow-normalBias={0.05}
        shadow-camera-top={9}
        castShadow
      />
      <mesh rotation-x={-Math.PI / 2} receiveShadow>
        <circleGeometry args={[120]} />
        <meshLambertMaterial color="#86a05e" />
      </mesh>
      <Suspense>
        <Game />
      </Suspense>
    </Canvas>
  </StrictMode>,
);
