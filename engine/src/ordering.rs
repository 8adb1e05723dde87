//! Stable sorting that is compiled once. The standard sort is compiled again for each type and each
//! comparison, at several kilobytes of wasm a time.

use std::cmp::Ordering;

/// `sort`, `sort_by` and `sort_by_key` for slices, by way of their indices.
pub trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Each key is worked out once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &|one, other| compare(&self[one], &self[other]));
        swaps.into_iter().enumerate().for_each(|(place, source)| self.swap(place, source));
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let swaps = swaps(self.len(), &|one, other| keys[one].cmp(&keys[other]));
        swaps.into_iter().enumerate().for_each(|(place, source)| self.swap(place, source));
    }
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..count {
        // An item that stood before this place has been swapped away, so its trail is followed.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::Order;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut random = fastrand::Rng::with_seed(1);
        for count in 0..200 {
            let mut items: Vec<_> = (0..count).map(|index| (random.u8(..20), index)).collect();
            let (mut compared, mut expected) = (items.clone(), items.clone());
            items.order_by_key(|&(key, _)| key);
            compared.order_by(|(one, _), (other, _)| one.cmp(other));
            expected.sort_by_key(|&(key, _)| key);
            assert_eq!((&items, &compared), (&expected, &expected));
        }
    }
}
