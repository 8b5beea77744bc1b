"""What `boot` runs in a clean process."""

import sys

from estlearn.site.run.child import main

if __name__ == "__main__":
    main(*sys.argv[1:])
