"""`python -m posejudge`"""

import sys

from posejudge.cli import main

sys.exit(main())
