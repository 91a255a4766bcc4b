//! The hazards, as the manuals list them. Each row reads: rule, processors, producer, consumer, cure.

pub(super) mod dependencies;
mod matrices;
mod states;

use super::row::Row;

pub(super) const TABLES: [&[Row]; 3] = [states::ROWS, matrices::ROWS, dependencies::ROWS];
