/// Values to choose among, in a ring.
#[derive(Clone, Debug)]
pub struct Ring<T> {
    options: Vec<T>,
    chosen: usize,
}

impl<T: PartialEq> Ring<T> {
    /// The current value joins the usual ones if it is not among them.
    pub fn new(usual: impl IntoIterator<Item = T>, current: T) -> Self {
        let mut options = Vec::from_iter(usual);
        let chosen = options.iter().position(|option| *option == current).unwrap_or(options.len());
        if chosen == options.len() {
            options.push(current);
        }
        Self { options, chosen }
    }

    pub fn get(&self) -> &T {
        &self.options[self.chosen]
    }

    pub fn turn(&mut self, forwards: bool) {
        self.chosen = neighbour(self.chosen, self.options.len(), forwards);
    }
}

/// The next or the previous place, among so many in a ring.
pub fn neighbour(place: usize, count: usize, forwards: bool) -> usize {
    (place + if forwards { 1 } else { count - 1 }) % count
}
