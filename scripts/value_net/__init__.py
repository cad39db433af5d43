"""The parts of scripts/train-net."""
