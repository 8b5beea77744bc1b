"""Pages, markers, results and faults, and the protocol of a part. It names no feature."""
