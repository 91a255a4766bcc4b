//! Programs written against release 0.1, which every later release must keep working. Do not edit them to make them
//! pass: add a folder for the new release.

mod back_end;
mod files;
mod names;
mod own_architecture;
mod shipped;

type Outcome = Result<(), Box<dyn std::error::Error>>;
