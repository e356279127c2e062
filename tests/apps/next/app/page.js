// The server renders this too, and so imports the package.
'use client';
import * as mangonel from 'mangonel';
import * as formats from 'mangonel/formats';
import { useEffect, useState } from 'react';
import { play } from '../play.js';

export default function Page() {
  const [result, setResult] = useState();
  useEffect(() => {
    play(mangonel, formats).then(setResult);
  }, []);
  return <output data-result={result} />;
}
