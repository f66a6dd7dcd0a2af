//! DeMuse's functions n, m and f, and assumption (13).
