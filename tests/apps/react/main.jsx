// A crate falls beside a red column, which a click cuts. The crate's mesh loads late, behind a fallback.
import { Canvas } from '@react-three/fiber';
import { RigidBody, Siege, Structure, usePhysicsEvent } from 'mangonel/react';
import { lazy, StrictMode, Suspense, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';

const column = { xyz: [0, 0, 0, 0, 1, 0, 0, 2, 0, 0, 3, 0], tags: new Array(4).fill(0xff0000) };
const { dataset } = document.body;

const Cube = () => (
  <mesh>
    <boxGeometry />
    <meshBasicMaterial color="#00ff00" toneMapped={false} />
  </mesh>
);
const LateCube = lazy(async () => ({ default: Cube }));

function Crate() {
  const [hasFallen, setFallen] = useState(false);
  usePhysicsEvent('collapse', ({ blocks }) => {
    dataset.fell = blocks;
    setFallen(true);
  });
  const onSleep = () => {
    dataset.slept = true;
  };
  return (
    hasFallen && (
      <RigidBody position={[3, 2, 0]} onSleep={onSleep}>
        <LateCube />
      </RigidBody>
    )
  );
}

function Scene() {
  const siege = useRef(null);
  const onLoad = () => {
    globalThis.siege = siege.current;
    dataset.loaded = true;
  };
  return (
    <Siege ref={siege} onClick={({ cell }) => cell && siege.current.structure.breakBlock(cell)}>
      <ambientLight intensity={3} />
      <Structure level={column} onLoad={onLoad} />
      <Crate />
    </Siege>
  );
}

createRoot(document.getElementById('root')).render(
  <StrictMode>
    <Canvas orthographic camera={{ zoom: 50, position: [0, 0, 20] }} gl={{ antialias: false }}>
      <StrictMode>
        <Suspense>
          <Scene />
        </Suspense>
      </StrictMode>
    </Canvas>
  </StrictMode>,
);
