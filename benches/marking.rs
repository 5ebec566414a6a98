//! How marking grows with the class, and what a second run costs. Linux only.

#[cfg(target_os = "linux")]
#[path = "../tests/support/mod.rs"]
mod support;

fn main() {
    #[cfg(target_os = "linux")]
    linux::run();
    #[cfg(not(target_os = "linux"))]
    eprintln!("The marking benchmark reads /proc, so it runs only on Linux.");
}

#[cfg(target_os = "linux")]
mod linux {
    use crate::support::{Home, measure, zipped};

    /// It plays the last move that is offered.
    const QUICK_BOT: &str = "while read _; do read n; \
        while [ $n -gt 0 ]; do read r c; n=$((n-1)); done; echo $r $c; done";
    const COMMAND: &str = "mark download.zip --class class.csv --out out --seed 1";

    pub fn run() {
        // The small class is marked before and after, since a machine's speed drifts.
        let [before, large, after] = [30, 300, 30].map(first_run_of);
        println!("300 students take {:.1} times as long as 30", 2.0 * large / (before + after));
    }

    /// Its seconds.
    fn first_run_of(students: usize) -> f64 {
        let home = class_of(students);
        let (first, megabytes) = measure(home.game(COMMAND));
        let (second, _) = measure(home.game(COMMAND));
        println!(
            "{students:3} students: {first:.1} s, in {megabytes:.1} MB; a second run takes {second:.2} s, which is 1/{:.0} of that",
            first / second
        );
        first
    }

    /// From Moodle, since that has the most to write.
    fn class_of(students: usize) -> Home {
        let mut files = Vec::new();
        let mut list = String::from("Identifier,Full name,Status,Grade,Maximum Grade\n");
        for id in 0..students {
            let folder = format!("Student {id}_{id}_assignsubmission_file");
            files.push((format!("{folder}/bot.toml"), "run = 'sh bot.sh'".to_owned()));
            files.push((format!("{folder}/bot.sh"), format!("{QUICK_BOT} # {id}")));
            list += &format!("Participant {id},Student {id},Submitted,,100.00\n");
        }
        Home::new().with("download.zip", zipped(files)).with("class.csv", list)
    }
}
