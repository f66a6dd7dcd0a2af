//! Networks read from delimited text.
