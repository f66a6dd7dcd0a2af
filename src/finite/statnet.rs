//! statnet's terms and coefficients.
