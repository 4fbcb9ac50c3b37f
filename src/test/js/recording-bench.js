// Plays a game on the double for RecordingBench, and prints each frame's milliseconds of processor time as a JSON list.
// Usage: node recording-bench.js PLAY.json PATH/tickwire.js [RECORDING]        With a third argument, it records into that file.
import { readFileSync, writeFileSync } from 'node:fs';
import { replay } from './replay.js';

const [playFile, packFile, recordingFile] = process.argv.slice(2);
globalThis.pack = globalThis.debugPack = await import(`data:text/javascript;base64,${readFileSync(packFile, 'base64')}`);
globalThis.setTimeout = setImmediate;

const millis = [];
const { recording } = await replay({ ...JSON.parse(readFileSync(playFile, 'utf8')), record: !!recordingFile }, (frame) => {
  const before = process.cpuUsage();
  frame();
  const { user, system } = process.cpuUsage(before);
  millis.push((user + system) / 1000);
});
if (recordingFile) writeFileSync(recordingFile, recording);
console.log(JSON.stringify(millis));
