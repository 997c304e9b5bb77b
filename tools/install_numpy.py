"""What the game runs, as DEADEND_INSTALLER, when it first wants NumPy."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parent.parent))  # it runs isolated, from any folder
    from tools.environment import install_training_tools

    install_training_tools()
