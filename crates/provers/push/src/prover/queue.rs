/// A priority queue for small whole priorities. Among equals the newest comes first, which takes a
/// search deep along one good line before it tries the others.
pub(super) struct BucketQueue<T> {
    buckets: Vec<Vec<T>>,
    /// Emptied buckets, kept so that new ones need not grow from nothing.
    spares: Vec<Vec<T>>,
    lowest: usize,
    len: usize,
    capacity: usize,
}

impl<T> BucketQueue<T> {
    pub(super) fn new() -> Self {
        Self { buckets: Vec::new(), spares: Vec::new(), lowest: 0, len: 0, capacity: 0 }
    }

    #[inline]
    pub(super) fn push(&mut self, priority: u32, item: T) {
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
    pub(super) fn lowest(&self) -> Option<u32> {
        (self.len > 0).then_some(self.lowest as u32)
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<(u32, T)> {
        let priority = self.lowest()?;
        let item = self.buckets[self.lowest].pop()?;
        self.note_taken(1);
        Some((priority, item))
    }

    /// Moves to `items` what `pop` would give, up to `most` of the lowest priority.
    #[inline]
    pub(super) fn pop_equals(&mut self, most: usize, items: &mut Vec<T>) {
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

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.buckets[..]) + self.capacity * size_of::<T>()
    }
}
