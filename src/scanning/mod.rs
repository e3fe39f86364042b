//! From the bytes of a PDF or a picture to a clean picture and its spaces.

pub mod wire;
