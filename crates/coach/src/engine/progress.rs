//! What a slice of work leads to.

use crate::question::Answer;

/// How far a job has come.
#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    /// Work is under way that ends within its budget.
    Searching,
    /// The exact solver has done about this share of its work, from 0 to 1.
    Solving(f32),
    /// The job is over.
    Done(Answer),
}
