//! Sorting records without the mispredicted branches of a comparison sort.

use std::array::from_fn;
use std::hint::select_unpredictable;

use super::Record;

/// From this many records up, a radix sort is the faster.
const MANY: usize = 48;

/// The rank of each of the first `count` records, and whether comparing them in pairs settles that. One that beats
/// every other in a pair also wins among them all. The rest of the `N` keep their places.
#[inline(always)]
fn places<const N: usize>(records: [&Record; N], count: usize, tie_band: f32) -> ([usize; N], bool) {
    // Padding sorts last: its scores are above any but those of a NaN.
    let scores: [u64; N] =
        from_fn(|index| select_unpredictable(index < count, records[index].score, u64::MAX - (N - 1 - index) as u64));
    let places: [usize; N] = if tie_band == f32::INFINITY {
        from_fn(|index| scores.iter().map(|&other| usize::from(other < scores[index])).sum())
    } else {
        let far: [f32; N] =
            from_fn(|index| select_unpredictable(index < count, records[index].distance(), f32::INFINITY));
        let is_beyond = |one: usize, other: usize| far[one] > far[other] + tie_band;
        let beats =
            |one: usize, other: usize| is_beyond(other, one) | (!is_beyond(one, other) & (scores[one] < scores[other]));
        from_fn(|index| (0..N).map(|other| usize::from(beats(other, index))).sum())
    };
    (places, places.iter().fold(0_u32, |taken, place| taken | 1 << place) == (1 << N) - 1)
}

/// Appends the handles of all the records to `out`, best first. Returns false, having done nothing, if there are more
/// than `N` or pairs do not settle the order.
#[inline(always)]
pub(super) fn sort_few<const N: usize, T>(
    records: &[Record],
    tie_band: f32,
    out: &mut Vec<T>,
    wrap: impl Fn(u64) -> T,
) -> bool {
    if !(1..=N).contains(&records.len()) {
        return false;
    }
    if let [only] = records
        && tie_band != f32::INFINITY
    {
        out.push(wrap(only.handle));
        return true;
    }
    let padded: [&Record; N] = from_fn(|index| &records[index.min(records.len() - 1)]);
    let ((places, is_settled), start) = (places(padded, records.len(), tie_band), out.len());
    out.extend([0; N].map(&wrap));
    let sorted = &mut out[start..start + N];
    places.iter().zip(padded).for_each(|(place, record)| sorted[place % N] = wrap(record.handle));
    out.truncate(if is_settled { start + records.len() } else { start });
    is_settled
}

/// Reuses its memory from call to call.
#[derive(Default)]
pub(super) struct Sorter {
    /// A coarse score above an index.
    items: Vec<u64>,
    spare: Vec<u64>,
    counts: Vec<u32>,
}

impl Sorter {
    /// Appends the handles of the records to `out`, smallest record first. May reorder `records`.
    pub fn sort<T>(&mut self, records: &mut [Record], out: &mut Vec<T>, wrap: impl Fn(u64) -> T) {
        if records.len() < MANY {
            records.sort_unstable();
            return out.extend(records.iter().map(|record| wrap(record.handle)));
        }
        let digit_bits = (records.len().ilog2() + 1).min(11);
        self.coarsen(records, 2 * digit_bits);
        self.radix_sort(digit_bits);
        let record = |item: u64| &records[item as u32 as usize];
        let mut end = 0;
        while let Some(offset) = self.items[end..].windows(2).position(|pair| pair[0] >> 32 == pair[1] >> 32) {
            let tied = &mut self.items[end + offset..];
            let length = tied.iter().take_while(|&item| item >> 32 == tied[0] >> 32).count();
            tied[..length].sort_unstable_by_key(|&item| record(item));
            end += offset + length;
        }
        out.extend(self.items.iter().map(|&item| wrap(record(item).handle)));
    }

    /// Spreads the scores that occur over so many bits, keeping their order.
    fn coarsen(&mut self, records: &[Record], bits: u32) {
        let halves = |record: &Record| [(record.score >> 32) as u32, record.score as u32];
        let (mut least, mut most) = ([u32::MAX; 2], [0; 2]);
        for [high, low] in records.iter().map(halves) {
            (least, most) = ([least[0].min(high), least[1].min(low)], [most[0].max(high), most[1].max(low)]);
        }
        let stride = u64::from(most[1] - least[1]) + 1;
        let offset = |[high, low]: [u32; 2]| u64::from(high - least[0]) * stride + u64::from(low - least[1]);
        let shift = (64 - offset(most).leading_zeros()).saturating_sub(bits);
        self.items.clear();
        self.items.extend(
            records.iter().enumerate().map(|(index, record)| offset(halves(record)) >> shift << 32 | index as u64),
        );
    }

    fn radix_sort(&mut self, digit_bits: u32) {
        let digit = |item: u64, number: u32| (item >> (32 + number * digit_bits)) as usize & ((1 << digit_bits) - 1);
        self.spare.resize(self.items.len(), 0);
        self.counts.clear();
        self.counts.resize(2 << digit_bits, 0);
        let (low, high) = self.counts.split_at_mut(1 << digit_bits);
        for &item in &self.items {
            low[digit(item, 0)] += 1;
            high[digit(item, 1)] += 1;
        }
        for (number, starts) in [(0, low), (1, high)] {
            starts.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
            let sorted = &mut self.spare[..];
            for &item in &self.items {
                let place = &mut starts[digit(item, number)];
                sorted[*place as usize] = item;
                *place += 1;
            }
            std::mem::swap(&mut self.items, &mut self.spare);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::resolver::{Ranker, Record};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_list_of_any_length_ranks_as_a_plain_sort_does(
            rows in prop_oneof![0..20_usize, 0..600_usize].prop_flat_map(|count| {
                let priority = prop_oneof![30 => 0..2, 1 => any::<i32>()];
                let distance = prop_oneof![8 => -1.0..3.0_f32, 1 => Just(1.0), 1 => Just(f32::INFINITY)];
                prop::collection::vec((priority, distance, 0..3_u32), count)
            }),
            limit in prop_oneof![0..20_usize, Just(usize::MAX)],
        ) {
            let record = |(&(priority, distance, order), handle)| Record::new(handle, priority, distance, 1.0, order);
            let mut records: Vec<_> = rows.iter().zip(0..).map(record).collect();
            let mut ranked = Vec::new();
            Ranker::default().rank(&mut records, f32::INFINITY, limit, &mut ranked, |handle| handle);
            records.sort();
            prop_assert_eq!(ranked, records.iter().take(limit).map(|record| record.handle).collect::<Vec<_>>());
        }
    }
}
