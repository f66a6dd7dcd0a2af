# Reads the weighted edge list in the file named, as readNetwork does: numbers its vertices, looks for repeated
# pairs, and tabulates its weights. Prints the least time of two runs.
path <- commandArgs(trailingOnly = TRUE)[1]

read_network <- function() {
  rows <- read.csv(path, colClasses = c("character", "character", "numeric"))
  names <- unique(c(rows[[1]], rows[[2]]))
  from <- match(rows[[1]], names)
  to <- match(rows[[2]], names)
  stopifnot(!anyDuplicated(as.numeric(pmin(from, to)) * length(names) + pmax(from, to)))
  list(vertices = length(names), law = rle(sort(rows[[3]] / max(rows[[3]]))))
}

seconds <- Inf
for (run in 1:2) seconds <- min(seconds, system.time(network <- read_network())[["elapsed"]])
cat(sprintf('{"ms": %f, "vertices": %d}\n', 1000 * seconds, network$vertices))
