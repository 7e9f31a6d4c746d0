// Input: the number of edges n, then the point that each of the points 1 to n stands on, which is
// a smaller one. The ground is 0. Output: the value of the tree.
import { readFileSync } from 'node:fs';

// #region
// Point p stands on below[p] < p.
function treeValue(below: number[]): number {
  const carried = below.map(() => 0);
  for (let p = below.length - 1; p > 0; p -= 1) {
    carried[below[p]] ^= carried[p] + 1;
  }
  return carried[0]; // the ground
}
// #endregion

const [, ...feet] = readFileSync(0, 'utf8')
  .trim()
  .split(/\s+/)
  .map(Number);
console.log(String(treeValue([0, ...feet])));
