"""The small kinds of marker, one in each module. docs/manual/build.md shows how to add one."""
