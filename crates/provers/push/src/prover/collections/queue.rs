//! A bucket queue.

/// A priority queue for small whole priorities. Among equals the newest comes first, which takes a
/// search deep along one good line before it tries the others.
pub(crate) struct BucketQueue<T> {
    /// The items of each priority.
    buckets: Vec<Vec<T>>,
    /// Emptied buckets, kept so that new ones need not grow from nothing.
    spares: Vec<Vec<T>>,
    /// The first bucket that has an item, if any has.
    lowest: usize,
    len: usize,
    /// The items that the buckets have room for, which is counted against the memory limit.
    capacity: usize,
}

impl<T> BucketQueue<T> {
    pub(crate) fn new() -> Self {
        Self { buckets: Vec::new(), spares: Vec::new(), lowest: 0, len: 0, capacity: 0 }
    }

    #[inline]
    pub(crate) fn push(&mut self, priority: u32, item: T) {
        let priority = priority as usize;
        if self.buckets.get(priority).is_none_or(|bucket| bucket.len() == bucket.capacity()) {
            self.make_room(priority);
        }
        self.buckets[priority].push(item);
        if self.len == 0 || priority < self.lowest {
            self.lowest = priority;
        }
        self.len += 1;
    }

    #[cold]
    fn make_room(&mut self, priority: usize) {
        if priority >= self.buckets.len() {
            self.buckets.resize_with(priority + 64, Vec::new);
        }
        let bucket = &mut self.buckets[priority];
        if bucket.is_empty() {
            *bucket = self.spares.pop().unwrap_or_default();
        }
        self.capacity -= bucket.capacity();
        bucket.reserve(16);
        self.capacity += bucket.capacity();
    }

    /// The lowest priority waiting.
    pub(crate) fn lowest(&self) -> Option<u32> {
        (self.len > 0).then_some(self.lowest as u32)
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<(u32, T)> {
        let priority = self.lowest()?;
        let item = self.buckets[self.lowest].pop()?;
        self.note_taken(1);
        Some((priority, item))
    }

    /// Moves up to `most` items of the lowest priority to `items`, in the order that `pop` would
    /// give them.
    #[inline]
    pub(crate) fn pop_equals(&mut self, most: usize, items: &mut Vec<T>) {
        if self.len > 0 {
            let bucket = &mut self.buckets[self.lowest];
            let count = most.min(bucket.len());
            items.extend(bucket.drain(bucket.len() - count..).rev());
            self.note_taken(count);
        }
    }

    #[inline]
    fn note_taken(&mut self, count: usize) {
        self.len -= count;
        let bucket = &mut self.buckets[self.lowest];
        if bucket.is_empty() {
            self.spares.push(std::mem::take(bucket));
            while self.len > 0 && self.buckets[self.lowest].is_empty() {
                self.lowest += 1;
            }
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.buckets[..]) + self.capacity * size_of::<T>()
    }
}
