import assert from 'node:assert/strict';
import { BY_HAND } from './by-hand.ts';
import { judge, measure } from './measure.ts';

for (const [rule, { last }] of Object.entries(BY_HAND)) {
  console.log(`  ${rule}, to ${last}`);
  const byHand = measure('byHand', rule, last);
  for (const job of ['table', 'search'] as const) {
    const { seconds, checksum } = measure(job, rule, last);
    assert.equal(checksum, byHand.checksum);
    judge(`  ${job}`, byHand.seconds / seconds, '× as fast as by hand', 1, 3);
  }
}
