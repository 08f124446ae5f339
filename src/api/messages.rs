//! Requests that the library cannot meet.

use std::fmt;

pub fn not_a_paper(written: &str, advice: impl fmt::Display) -> String {
    format!("`{written}` is no size of paper; {advice}")
}

pub fn unfit_count_of_mazes(whole: &str, most: usize, given: usize) -> String {
    format!("a {whole} holds from 1 to {most} mazes, and there are {given}")
}

pub fn not_a_cover_picture(fault: &str) -> String {
    format!("the picture for the cover cannot be read: {fault}")
}
