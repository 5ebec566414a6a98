//! A list of which one is chosen, with its rare entries folded away.

use super::offers::Offers;

#[derive(Clone, Debug)]
pub struct Options<T> {
    shown: Vec<T>,
    /// While there are any, a last row says "More".
    folded: Vec<T>,
    chosen: usize,
    /// Where the keyboard is: on what is chosen, or on "More".
    pub row: usize,
}

impl<T: PartialEq + Clone> Options<T> {
    pub fn new(all: Offers<T>, current: &T) -> Self {
        let mut options = Self { shown: all.usual, folded: all.rare, chosen: 0, row: 0 };
        options.choose(current);
        options
    }

    /// One that a flag has named joins the list.
    pub fn choose(&mut self, wanted: &T) {
        if self.folded.contains(wanted) {
            self.unfold();
        }
        if !self.shown.contains(wanted) {
            self.shown.push(wanted.clone());
        }
        self.go_to(self.shown.iter().take_while(|&option| option != wanted).count());
    }

    pub fn chosen(&self) -> &T {
        &self.shown[self.chosen]
    }

    pub fn shown(&self) -> &[T] {
        &self.shown
    }

    pub fn row_count(&self) -> usize {
        self.shown.len() + usize::from(self.has_more())
    }

    pub fn has_more(&self) -> bool {
        !self.folded.is_empty()
    }

    pub fn is_on_more(&self) -> bool {
        self.row == self.shown.len()
    }

    pub fn go_to(&mut self, row: usize) {
        self.row = row;
        if !self.is_on_more() {
            self.chosen = row;
        }
    }

    pub fn unfold(&mut self) {
        self.shown.append(&mut self.folded);
        self.row = self.chosen;
    }
}
