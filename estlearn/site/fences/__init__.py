"""Code on a page, which markdown-exec executes and lays out: its own fence, and every block."""
