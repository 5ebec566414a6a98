//! Each student's folder of feedback, and the zip of them all that Moodle takes back.

use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Terms;
use super::assessment::{Assessment, Standing};
use super::class_list::Student;
use crate::game::Variant;
use crate::record::Fingerprint;
use crate::tournament::download::{System, Work};
use crate::tournament::{LogFile, safe_in_a_path};
use crate::words::{all_of, count};

/// All that one student is given.
pub struct Feedback<'a> {
    pub student: &'a Student,
    pub work: Option<&'a Work>,
    pub fingerprint: Option<Fingerprint>,
    pub assessment: Assessment,
}

impl Feedback<'_> {
    pub fn folder(&self) -> String {
        let Student { name, .. } = self.student;
        match self.student.id() {
            id if id.is_empty() || id == name => safe_in_a_path(name),
            id => format!("{}_{}", safe_in_a_path(name), safe_in_a_path(id)),
        }
    }

    /// Each one's name and text.
    pub fn files(&self, terms: &Terms) -> Vec<(String, String)> {
        let mut files = vec![(LogFile::Report.to_string(), self.report(terms))];
        files.extend(self.assessment.files.clone());
        files
    }

    /// It answers an appeal, and says nothing of any other student.
    fn report(&self, terms: &Terms) -> String {
        let Assessment { summary, findings, .. } = &self.assessment;
        let mut parts = vec![self.student.title()];
        parts.push(match &summary.standing {
            Standing::Marked { mark, error, .. } => {
                format!(
                    "Mark: {mark} out of 100, with an error of ± {error}.\n{}",
                    method(terms, summary.games)
                )
            }
            Standing::Failed { why } => {
                format!("Mark: 0 out of 100, with an error of ± 0. The bot can't play.\n{why}")
            }
            Standing::Missing => "There is no mark, because nothing was handed in.".to_owned(),
            Standing::Unclear { why } => {
                format!("There is no mark yet, because a person must decide.\n{why}")
            }
        });
        let mut facts = Vec::new();
        if let Some(work) = self.work {
            facts.push(format!("Handed in as: {}", work.label));
            facts.extend(work.remark.clone());
        }
        if !summary.file.is_empty() {
            facts.push(format!("The file that was run: {}", summary.file));
        }
        if let Some(fingerprint) = self.fingerprint {
            facts.push(format!("The fingerprint of its files: {fingerprint}"));
            facts.push(format!(
                "Marked with: --variant {} --seed {} {}",
                terms.variant, terms.seed.0, terms.limits
            ));
        }
        parts.extend([facts.join("\n"), findings.trim_end().to_owned()]);
        parts.retain(|part| !part.is_empty());
        parts.join("\n\n") + "\n"
    }
}

fn method(terms: &Terms, games: u64) -> String {
    let opponents = all_of(&Vec::from_iter(terms.opponents.iter().map(|it| it.name.as_str())));
    let mut lines = vec![format!(
        "That is its share of the points in {} against {opponents}.",
        count(games, "game")
    )];
    lines.push(if terms.variant.is_three_by_three() {
        "A win is 1 point. So is a draw, unless it missed a win, which leaves a half.".to_owned()
    } else {
        "A win is 1 point, and a draw is a half.".to_owned()
    });
    if terms.variant == Variant::CLASSIC {
        lines.push("Only a bot that passes check-bot --perfect can have more than 99.".to_owned());
    }
    lines
        .push("With endless games, the mark would be within that error 19 times in 20.".to_owned());
    lines.join("\n")
}

/// It is made only if some of the work has come from Moodle.
#[derive(Default)]
pub struct MoodleZip(Option<ZipWriter<Cursor<Vec<u8>>>>);

impl MoodleZip {
    pub fn add(&mut self, work: &Work, files: &[(String, String)]) -> io::Result<()> {
        let ([owner], System::Moodle) = (&work.owners[..], work.system) else { return Ok(()) };
        let zip = self.0.get_or_insert_with(|| ZipWriter::new(Cursor::default()));
        // Moodle takes the second field for the participant.
        let name = owner.name.replace(['_', '/', '\\'], " ");
        for (file, text) in files {
            let path = format!("{name}_{}_assignsubmission_file_/{file}", owner.id);
            zip.start_file(path, SimpleFileOptions::DEFAULT.compression_level(Some(3)))?;
            zip.write_all(text.as_bytes())?;
        }
        Ok(())
    }

    pub fn finish(self) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.map(ZipWriter::finish).transpose()?.map(Cursor::into_inner))
    }
}
