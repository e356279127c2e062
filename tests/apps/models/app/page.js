'use client';
import * as models from 'mangonel/models';
import { useEffect, useState } from 'react';
import { build } from '../build.js';
import { FILES } from '../files.js';

export default function Page() {
  const [result, setResult] = useState();
  useEffect(() => {
    build(models, FILES).catch(String).then(setResult);
  }, []);
  return <output data-result={result} />;
}
