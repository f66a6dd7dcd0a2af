//! A Markov chain on graphs.
