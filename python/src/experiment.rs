//! What a census and a sweep have in common: files, checkpoints, and tasks for a cluster.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use lifeplus::workshop::Experiment;
use pyo3::prelude::*;

use crate::bridge::{Result, Watcher, interruptible};

const CHECKPOINT_EVERY: Duration = Duration::from_secs(10);

/// Some soups, as `(first, past the last)` pairs.
pub type Task = Vec<(u64, u64)>;

/// A finished copy. `save` is given the file now and then, and however the work ends.
pub fn run<E: Experiment>(
    py: Python<'_>,
    start: &E,
    threads: Option<NonZeroUsize>,
    save: Option<Py<PyAny>>,
    watcher: Watcher<'_>,
) -> Result<E> {
    let checkpoint = |experiment: &E| match &save {
        Some(save) => Python::try_attach(|py| save.call1(py, (experiment.to_json(),)).map(drop)).unwrap_or(Ok(())),
        None => Ok(()),
    };
    let (mut experiment, mut saved, mut saving) = (start.clone(), Instant::now(), Ok(()));
    checkpoint(&experiment)?;
    let ending = interruptible(py, watcher, |progress| {
        experiment.run(threads, progress, |experiment| {
            if saving.is_ok() && saved.elapsed() >= CHECKPOINT_EVERY {
                saving = checkpoint(experiment).inspect_err(|_| progress.cancel());
                saved = Instant::now();
            }
            Ok(())
        })
    });
    saving?;
    checkpoint(&experiment)?;
    ending.map(|()| experiment)
}

/// A Python class around a library type, with the methods that all experiments have and then its own.
macro_rules! experiment_class {
    ($class:ident($library:ty) { $($own:tt)* }) => {
        #[pyclass(frozen, module = "lifeplus._native")]
        pub struct $class(pub $library);

        #[pymethods]
        impl $class {
            #[staticmethod]
            fn from_json(py: Python<'_>, text: &str) -> Result<Self> {
                Ok(Self(py.detach(|| <$library>::from_json(text))?))
            }

            #[staticmethod]
            fn merge(py: Python<'_>, parts: Vec<Py<Self>>) -> Result<Self> {
                Ok(Self(py.detach(|| <$library>::merge(parts.iter().map(|part| part.get().0.clone()).collect()))?))
            }

            fn run(
                &self,
                py: Python<'_>,
                threads: Option<std::num::NonZeroUsize>,
                save: Option<Py<PyAny>>,
                watcher: $crate::bridge::Watcher<'_>,
            ) -> Result<Self> {
                $crate::experiment::run(py, &self.0, threads, save, watcher).map(Self)
            }

            fn tasks(&self, most: u64) -> Vec<$crate::experiment::Task> {
                let pairs = |task: Vec<std::ops::Range<u64>>| task.iter().map(|soups| (soups.start, soups.end)).collect();
                self.0.tasks(most).into_iter().map(pairs).collect()
            }

            /// The file of one task's soups. It must not have begun.
            fn run_task(&self, py: Python<'_>, task: $crate::experiment::Task, threads: std::num::NonZeroUsize) -> Result<String> {
                let (mut part, task) = (self.0.clone(), task.into_iter().map(|(first, end)| first..end).collect());
                Ok(py.detach(|| part.run_task(task, Some(threads), &lifeplus::Progress::new()).map(|()| part.to_json()))?)
            }

            /// A copy that has taken in the files of some tasks.
            fn with_parts(&self, py: Python<'_>, files: Vec<String>) -> Result<Self> {
                let mut whole = self.0.clone();
                py.detach(|| files.iter().try_for_each(|file| whole.receive(<$library>::from_json(file)?)))?;
                Ok(Self(whole))
            }

            /// How it differs from another in its settings or its shard.
            fn difference(&self, expected: &Self) -> Option<String> {
                self.0.difference_as_part(&expected.0).map(|difference| difference.to_string())
            }

            fn seed(&self) -> u64 {
                Experiment::seed(&self.0).0
            }

            /// The soups of its shard that are done, and those that are not.
            fn progress(&self) -> (u64, u64) {
                (self.0.coverage().soups_done(), self.0.coverage().soups_left())
            }

            fn to_json(&self, py: Python<'_>) -> String {
                py.detach(|| self.0.to_json())
            }

            fn csv(&self) -> String {
                self.0.to_csv()
            }

            $($own)*
        }
    };
}
pub(crate) use experiment_class;
