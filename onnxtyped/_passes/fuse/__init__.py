"""The pass `fuse`."""
