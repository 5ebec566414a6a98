//! Gradescope's list of who handed in each folder.

use std::collections::BTreeMap;
use std::io;

use serde::Deserialize;

use super::Owner;

pub const METADATA: &str = "submission_metadata.yml";
/// It holds every autograder's output too.
pub const LARGEST: u64 = 64 << 20;

#[derive(Deserialize)]
struct Submission {
    #[serde(rename = ":submitters", default)]
    submitters: Vec<Submitter>,
}

#[derive(Deserialize)]
struct Submitter {
    #[serde(rename = ":name")]
    name: Option<String>,
    #[serde(rename = ":sid")]
    id: Option<String>,
}

/// By the name of the folder.
pub fn owners(text: &str) -> io::Result<BTreeMap<String, Vec<Owner>>> {
    let submissions: BTreeMap<String, Submission> = serde_yaml_ng::from_str(text)
        .map_err(|error| io::Error::other(format!("its {METADATA} can't be read: {error}")))?;
    let owner = |Submitter { name, id }| Owner {
        name: name.unwrap_or_default(),
        id: id.unwrap_or_default().trim().to_owned(),
    };
    let owners = |submission: Submission| submission.submitters.into_iter().map(owner).collect();
    Ok(submissions.into_iter().map(|(folder, it)| (folder, owners(it))).collect())
}
