import assert from 'node:assert/strict';
import { judge, measure } from './measure.ts';

const LAST = 2 ** 24 - 1;
const FIVE = 'take 2,5,11,23,47';

const withSet = measure('takeWithSet', FIVE, LAST);
const table = measure('table', FIVE, LAST);
const everyCell = measure('everyCell', FIVE, LAST);
assert.deepEqual([table.checksum, everyCell.checksum], [withSet.checksum, withSet.checksum]);
judge('five amounts to 2^24', withSet.seconds / table.seconds, '× as fast as a Set', 5, 10);
judge('the same, ignoring the period', withSet.seconds / everyCell.seconds, '× as fast', 5, 10);
const growth = everyCell.seconds / measure('everyCell', FIVE, Math.floor(LAST / 10)).seconds;
console.log(`    ${growth.toFixed(1)} × the time of a tenth the size`);

judge(`memory at 2^24, ${FIVE}`, table.megabytes, 'MB', 200, 100);
for (const rule of ['kayles', 'n -> n-1 | n/2 if n > 0', 'nim']) {
  judge(`memory at 2^24, ${rule}`, measure('table', rule, LAST).megabytes, 'MB', 200, 100);
}
