//! A run of training, whose generations are kept in a folder so that it can be taken up again.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use parlour_bots::kings_duel::weights::Weights;

use super::{Course, GENERATIONS, next_generation, untrained};
use crate::files;

/// A file of weights that cannot be read or written.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    path: PathBuf,
    cause: Box<dyn Error + Send + Sync>,
}

fn at<E: Error + Send + Sync + 'static>(path: &Path) -> impl Fn(E) -> FileError {
    move |cause| FileError { path: path.to_owned(), cause: cause.into() }
}

/// The weights in the file at `path`.
pub(super) fn load(path: &Path) -> Result<Weights, FileError> {
    Weights::from_bytes(&fs::read(path).map_err(at(path))?).map_err(at(path))
}

fn save(path: &Path, weights: &Weights) -> Result<(), FileError> {
    files::save(path, weights.to_bytes()).map_err(at(path))
}

fn generation_path(course: Course, games: usize, folder: &Path, number: usize) -> PathBuf {
    folder.join(format!("{}-{games}-{number:02}.bin", course.name()))
}

/// Teaches the weights in `file`, or random ones if there is no such file, a `course` of so many `games`.
///
/// Generations of such a run that are already in `folder` are not trained again. `progress` is told the number of each.
pub fn train(
    course: Course,
    games: usize,
    folder: &Path,
    file: &Path,
    progress: &mut dyn FnMut(usize),
) -> Result<(), FileError> {
    fs::create_dir_all(folder).map_err(at(folder))?;
    let mut generations = Vec::new();
    for number in 0..=GENERATIONS {
        let path = generation_path(course, games, folder, number);
        if !path.exists() {
            let weights = match number {
                0 if file.exists() => load(file)?,
                0 => untrained(),
                _ => next_generation(course, games, &generations),
            };
            save(&path, &weights)?;
        }
        generations.push(load(&path)?);
        progress(number);
    }
    save(file, &generations[GENERATIONS])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_that_was_cut_short_ends_as_it_would_have() {
        let folder = std::env::temp_dir().join(format!("parlour-kings-duel-{}", std::process::id()));
        let (file, games) = (folder.join("weights.bin"), 20 * GENERATIONS);
        let run = || {
            train(Course::Two, games, &folder, &file, &mut |_| {}).unwrap();
            load(&file).unwrap()
        };
        let whole = run();
        let generation = |number| generation_path(Course::Two, games, &folder, number);
        assert!(whole != load(&generation(2)).unwrap());
        (3..=GENERATIONS).for_each(|number| fs::remove_file(generation(number)).unwrap());
        assert!(whole == run());
        fs::write(generation(1), "cut").unwrap();
        let error = train(Course::Two, games, &folder, &file, &mut |_| {}).unwrap_err().to_string();
        assert!(error.contains("two-160-01.bin: weights for Kings' Duel take"), "{error}");
        fs::remove_dir_all(folder).unwrap();
    }
}
