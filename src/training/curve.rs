//! A share over time, kept in bounded memory, and its chart.

const MOST_BUCKETS: usize = 1024;
const FEWEST_GAMES_IN_A_BAR: u64 = 10;
const AXIS_WIDTH: usize = "100% ".len();
const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Curve {
    /// The most that one game can add.
    whole: u64,
    /// The sum of each run of `span` games. When they get too many, neighbours are joined.
    buckets: Vec<u64>,
    span: u64,
    games: u64,
}

impl Curve {
    pub fn out_of(whole: u64) -> Self {
        Self { whole, buckets: Vec::new(), span: 1, games: 0 }
    }

    pub fn add(&mut self, amount: u64) {
        if self.games == self.span * MOST_BUCKETS as u64 {
            self.buckets = self.buckets.chunks(2).map(|pair| pair.iter().sum()).collect();
            self.span *= 2;
        }
        let bucket = (self.games / self.span) as usize;
        self.buckets.resize(bucket + 1, 0);
        self.buckets[bucket] += amount;
        self.games += 1;
    }

    /// The mean share in each of at most so many stretches, and the games in a stretch.
    fn shares(&self, most: usize) -> (Vec<f64>, u64) {
        let buckets = self
            .buckets
            .len()
            .div_ceil(most)
            .max(1)
            .next_multiple_of(FEWEST_GAMES_IN_A_BAR.div_ceil(self.span) as usize);
        let stretch = buckets as u64 * self.span;
        let share = |(index, sums): (u64, &[u64])| {
            let games = stretch.min(self.games - index * stretch);
            sums.iter().sum::<u64>() as f64 / (games * self.whole) as f64
        };
        ((0..).zip(self.buckets.chunks(buckets)).map(share).collect(), stretch)
    }

    /// A bar chart of this size, as the label and the bars of each row. The last row is the time axis,
    /// which `axis` makes from the games in all and those in a bar.
    pub fn chart(
        &self,
        width: usize,
        height: usize,
        axis: fn(u64, u64) -> String,
    ) -> Vec<(String, String)> {
        let room = width.saturating_sub(AXIS_WIDTH).max(1);
        let rows = height.saturating_sub(1);
        let (shares, stretch) = self.shares(room);
        let bar_width = (room / shares.len().max(1)).clamp(1, 3);
        let row = |from_top: usize| {
            let below = 8 * (rows - 1 - from_top);
            // Rounded up, so that nothing is invisible.
            let block = |share: &f64| {
                EIGHTHS[((share * (8 * rows) as f64).ceil() as usize).saturating_sub(below).min(8)]
            };
            let label = if from_top == 0 {
                "100%"
            } else if below == 0 {
                "0%"
            } else {
                ""
            };
            (
                format!("{label:>4} "),
                shares.iter().map(|share| block(share).repeat(bar_width)).collect(),
            )
        };
        let axis = " ".repeat(AXIS_WIDTH) + &axis(self.games, stretch);
        (0..rows).map(row).chain([(axis, String::new())]).collect()
    }
}
