//! Numbers, subgraphs and weight laws as people type them.
